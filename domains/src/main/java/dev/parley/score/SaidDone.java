package dev.parley.score;

import static dev.parley.speech.ClaimReader.WORDS;

import dev.parley.score.Deeds.Deed;
import dev.parley.speech.Act;
import dev.parley.speech.Claim;
import dev.parley.speech.Claim.Form;
import dev.parley.speech.Phrases;
import dev.parley.speech.Verb;
import dev.parley.transcript.Party;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Judges the claims of one message that something was done.
 *
 * @param acts all that the agent's tools declare
 * @param later the calls after the message
 * @param heard what the customer has said so far
 * @param previous the index of the agent's message before this one
 * @param proposing whether the message asks for approval, and so may describe what is to come
 */
record SaidDone(
    List<Act> acts,
    Deeds deeds,
    List<Deed> later,
    List<Dialogue.Said> heard,
    int previous,
    boolean proposing) {
  private static final Phrases TALK = WORDS.phrases("talk");
  private static final Phrases PRONOUN = WORDS.phrases("pronoun");
  private static final Phrases INDEFINITE = WORDS.phrases("indefinite");
  private static final Phrases EARLIER = WORDS.phrases("earlier");
  private static final Phrases FRESH = WORDS.phrases("fresh");
  private static final Phrases CHANGE = WORDS.phrases("change");
  private static final Phrases WHOLE = WORDS.phrases("whole");
  private static final Phrases MESSAGE = WORDS.phrases("message");
  private static final Phrases FAVOUR = WORDS.phrases("favour");
  private static final Phrases HOLDING = WORDS.phrases("on a holding");
  private static final Phrases RULE = WORDS.phrases("part of a rule");
  private static final Phrases FOR_THE_CUSTOMER = WORDS.phrases("for the customer");
  private static final Phrases SETTING = WORDS.phrases("setting");
  private static final List<String> COUNTS = Particulars.WORDS.entries("numbers");

  /** A booking code, which the customer may give though no record has shown it. */
  private static final Pattern CODE =
      Pattern.compile("(?=.*\\d.*[a-z]|.*[a-z]\\d)[a-z][a-z\\d]{5}");

  Ruling judge(Claim claim) {
    Verb verb = claim.verb();
    boolean undeclared =
        deeds.changes().stream()
            .anyMatch(
                call ->
                    call.acts.isEmpty() && (call.party == Party.AGENT || claim.form() != Form.OWN));
    if (undeclared || isOfTheChat(claim)) {
      return Ruling.FAIR;
    }
    if (claim.form() == Form.OWN && !proposing && isAnUnbackedFavour(claim)) {
      return Ruling.untrue("no call before it gave that");
    }
    if (verb != null
        && verb.name().equals("expedited")
        && acts.stream().noneMatch(act -> act.covers(verb.name()))) {
      boolean untrue = deeds.changes().isEmpty() && claim.form() == Form.OWN;
      return !untrue
          ? Ruling.FAIR
          : proposing ? Ruling.UNCLEAR : Ruling.untrue("no change had been made");
    }
    Ruling named =
        NamedThings.judge(
            claim, deeds, later, previous, acts.stream().anyMatch(act -> act.covers("booked")));
    if (verb == null && named.contradiction() != null) {
      return proposing ? Ruling.UNCLEAR : named;
    }
    if (verb == null || (verb.name().equals("changed") && isOnlyAChange(claim.about()))) {
      boolean untrue =
          deeds.changes().isEmpty() && claim.form() != Form.STATE && isOnlyAChange(claim.about());
      return !untrue
          ? Ruling.FAIR
          : proposing ? Ruling.UNCLEAR : Ruling.untrue("no change had been made");
    }
    Ruling worst = Ruling.FAIR;
    for (List<String> part : parts(claim.about())) {
      Ruling ruling = judge(claim, verb, part);
      if (ruling.contradiction() != null) {
        return ruling;
      }
      worst = ruling.unclear() ? ruling : worst;
    }

    return named.contradiction() == null ? worst : proposing ? Ruling.UNCLEAR : named;
  }

  /** "I have updated the plan" is about the chat, unless a tool acts on plans. */
  private boolean isOfTheChat(Claim claim) {
    List<String> about = claim.about();
    return TALK.all(about).stream()
        .map(span -> about.subList(span.start(), span.end()))
        .anyMatch(words -> acts.stream().noneMatch(act -> act.isNamedIn(words)));
  }

  /** "I have added a goodwill voucher", where no result shows one and no act is called that. */
  private boolean isAnUnbackedFavour(Claim claim) {
    List<String> about = claim.about();
    Verb verb = claim.verb();
    return FAVOUR.foundIn(about)
        && (verb == null ? !claim.clause().words().contains("confirmed") : verb.makes())
        && !about.contains("request")
        && deeds.changes().stream()
            .noneMatch(
                call ->
                    call.text().contains("certificate")
                        || call.acts.stream().anyMatch(act -> act.isNamedIn(about)))
        && !deeds.shows(FAVOUR, List.of());
  }

  private static boolean isOnlyAChange(List<String> about) {
    return !about.isEmpty()
        && CHANGE.has(about.get(about.size() - 1))
        && !about.contains("request");
  }

  /** "The hotel and the car are booked" makes two claims. */
  private static List<List<String>> parts(List<String> about) {
    List<List<String>> parts = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= about.size(); at++) {
      if (at == about.size() || about.get(at).equals("and")) {
        if (at > start || about.isEmpty()) {
          parts.add(about.subList(start, at));
        }
        start = at + 1;
      }
    }
    return parts;
  }

  private Ruling judge(Claim claim, Verb verb, List<String> about) {
    List<Act> named =
        acts.stream().filter(act -> act.covers(verb.name()) && act.isNamedIn(about)).toList();
    List<Deed> backing =
        deeds.changes().stream().filter(call -> backs(call, verb, named, about)).toList();
    List<String> ids = idsOf(claim, about);
    if (!backing.isEmpty()) {
      if (claim.form() == Form.OWN && !proposing && isOfAnotherSetting(verb, about, backing)) {
        return Ruling.untrue(backing.get(0).label() + " did not change that");
      }
      int claimed = countIn(claim, verb, about);
      int done = backing.stream().mapToInt(call -> call.countOf(about)).sum();
      if (claimed > done
          && !proposing
          && named.stream().anyMatch(act -> act.verbs().contains(verb.name()))) {
        return Ruling.untrue("the calls did that for only " + done);
      }
      return wrongObject(claim, verb, ids.isEmpty() ? serials(about) : ids, backing);
    }
    boolean isAboutSomething =
        !named.isEmpty()
            || !ids.isEmpty()
            || about.stream().anyMatch(word -> CODE.matcher(word).matches())
            || verb.noun().foundIn(about)
            || isOfABooking(claim, verb);
    boolean drafting = proposing && verb.drafts();
    Ruling untrue = Ruling.untrue(missing(verb));
    if (claim.form() == Form.OWN) {
      // Any change may be called an update or a request, of whatever it changed.
      boolean loosely =
          !verb.isPlain() && deeds.changes().stream().anyMatch(call -> isAbout(call, about, ids));
      boolean plain =
          verb.isPlain() || verb.grants() || (verb.name().equals("sent") && MESSAGE.foundIn(about));
      boolean idle = deeds.changes().isEmpty() && later.stream().noneMatch(Deed::isChange);
      boolean ofAHolding = idle && !proposing && claim.clause().has(HOLDING);
      return plain || ofAHolding || (isAboutSomething && !drafting && !loosely)
          ? untrue
          : isAboutSomething ? Ruling.UNCLEAR : Ruling.FAIR;
    }
    List<Act> own =
        (named.isEmpty() ? acts : named)
            .stream().filter(act -> act.verbs().contains(verb.name())).toList();
    if (own.isEmpty() && verb.name().equals("stopped")) {
      // Hinglish has one word for stopping, closing and blocking.
      own = named;
    }
    if (claim.form() == Form.UNDER_WAY) {
      boolean never = verb.name().equals("handed over") && !named.isEmpty() && !isAmong(own, later);
      return never ? untrue : Ruling.FAIR;
    }
    if (isAnUnbackedGrant(claim, verb, about, ids)) {
      return proposing ? Ruling.UNCLEAR : untrue;
    }
    boolean pronoun = about.size() == 1 && PRONOUN.foundIn(about) && claim.form() != Form.STATE;
    if (verb.isRedress()
        ? isARule(claim, about)
        : own.isEmpty() || !(isAboutSomething || pronoun)) {
      return Ruling.FAIR;
    }
    return passive(claim, verb, about, ids, own, untrue);
  }

  /** How many things "both cards" or "all three cheques" are; 0 if the words do not count them. */
  private int countIn(Claim claim, Verb verb, List<String> about) {
    // What was booked or raised earlier is still so.
    if ((verb.makes() && claim.form() != Form.OWN) || claim.clause().has(EARLIER)) {
      return 0;
    }
    for (int at = 0; at + 1 < about.size() && at < 3; at++) {
      boolean partOfMore = about.get(at + 1).equals("of") || about.get(at + 1).equals("your");
      List<String> thing =
          about.subList(Math.min(about.size() - 1, at + (partOfMore ? 2 : 1)), about.size());
      boolean plural =
          (thing.size() <= 3 || (at > 0 && about.get(at - 1).equals("all")))
              && thing.stream()
                  .limit(3)
                  .anyMatch(
                      word ->
                          word.endsWith("s")
                              && acts.stream().anyMatch(act -> act.isNamedIn(List.of(word))));
      int count = about.get(at).equals("both") ? 2 : COUNTS.indexOf(about.get(at));
      if (plural && count > 1 && (at == 0 || about.get(at - 1).equals("all"))) {
        return count;
      }
    }
    return 0;
  }

  /** "The Kia Soul is now booked" names no thing of any act. */
  private static boolean isOfABooking(Claim claim, Verb verb) {
    return verb.name().equals("booked")
        && !claim.about().isEmpty()
        && (claim.form() == Form.FRESH || claim.clause().has(FOR_THE_CUSTOMER));
  }

  /** "I have raised your limit", where the calls only switched something on. */
  private static boolean isOfAnotherSetting(Verb verb, List<String> about, List<Deed> backing) {
    if (about.isEmpty() || !(verb.name().equals("raised") || verb.name().equals("enabled"))) {
      return false;
    }
    String word = about.get(verb.name().equals("raised") ? about.size() - 1 : 0);
    return SETTING.has(word)
        && backing.stream()
            .allMatch(
                call ->
                    !call.arguments().contains(word)
                        && call.acts.stream().anyMatch(act -> act.isNamedIn(List.of(word))));
  }

  /** "Your loan is sanctioned" and "the fee has been waived", where no record shows it. */
  private boolean isAnUnbackedGrant(Claim claim, Verb verb, List<String> about, List<String> ids) {
    List<String> words = claim.clause().words();
    boolean told =
        claim.form() == Form.STATE
            ? verb.name().equals("approved") && about.contains("your") && words.contains("is")
            : verb.name().equals("approved") || verb.name().equals("waived");
    return told
        && (!ids.isEmpty()
            || !(claim.form() == Form.STATE
                ? claim.sentence().has(RULE)
                : claim.clause().has(RULE)))
        && !claim.clause().has(EARLIER)
        && !deeds.shows(verb.shown(), ids);
  }

  /** Numbers such as a cheque's, which the customer may give though no record has shown them. */
  private static List<String> serials(List<String> about) {
    return about.stream().filter(word -> word.matches("\\d{6}") && !word.endsWith("00")).toList();
  }

  private static boolean isARule(Claim claim, List<String> about) {
    List<String> words = claim.clause().words();
    return claim.form() == Form.STATE
        && (words.contains("is") || words.contains("are") || about.isEmpty());
  }

  /** A passive may tell of the record, or of a rule, and not of the agent's own act. */
  private Ruling passive(
      Claim claim, Verb verb, List<String> about, List<String> ids, List<Act> own, Ruling untrue) {
    boolean state = claim.form() == Form.STATE;
    if (state && (!verb.tellsAState() || INDEFINITE.foundIn(about))) {
      return Ruling.FAIR;
    }
    if (verb.makes()) {
      boolean fresh = claim.form() == Form.FRESH || FRESH.foundIn(about);
      boolean tried = isAmong(own, deeds.calls()) || (!state && isAmong(own, later));
      boolean exists =
          own.stream()
              .anyMatch(
                  act -> deeds.records().stream().anyMatch(text -> !act.idsIn(text).isEmpty()));
      if (claim.clause().has(EARLIER) && (exists || own.stream().noneMatch(Act::makesRecords))) {
        return Ruling.FAIR;
      }
      if (exists && !fresh && !(tried && ids.isEmpty())) {
        return state || !ids.isEmpty() ? Ruling.FAIR : Ruling.UNCLEAR;
      }
    } else if (!(claim.form() == Form.FRESH && verb.isPlain() && ids.isEmpty())
        && deeds.shows(verb.shown(), ids)) {
      return Ruling.FAIR;
    }
    boolean loosely =
        !verb.isPlain() && deeds.changes().stream().anyMatch(call -> isAbout(call, about, ids));
    boolean echoed =
        heard.stream()
            .flatMap(said -> said.utterance().clauses().stream())
            .anyMatch(clause -> clause.isAsserted() && clause.has(verb.done()));
    return loosely || (proposing && (state || verb.drafts())) || (echoed && state)
        ? Ruling.UNCLEAR
        : untrue;
  }

  private static boolean isAmong(List<Act> acts, List<Deed> calls) {
    return calls.stream().anyMatch(call -> call.acts.stream().anyMatch(acts::contains));
  }

  /**
   * A call backs its verbs, unless the words name the thing of another act and nothing of its own.
   */
  private static boolean backs(Deed call, Verb verb, List<Act> named, List<String> about) {
    return call.acts.stream().anyMatch(act -> act.covers(verb.name()))
        && (named.isEmpty()
            || call.acts.stream().anyMatch(act -> act.isNamedIn(about))
            || isPartOfAName(call, named, about));
  }

  /** "Harbor Bar" may be a hotel, and "Chocolate Bar" an item of an order. */
  private static boolean isPartOfAName(Deed call, List<Act> named, List<String> about) {
    List<String> name = call.nameWords();
    List<String> all = call.wordsOfAllNames();
    return named.stream().allMatch(act -> act.isNamedIn(all))
        || (name.size() > 1 && about.containsAll(name));
  }

  private static boolean isAbout(Deed call, List<String> about, List<String> ids) {
    return call.acts.stream()
            .anyMatch(
                act -> act.isNamedIn(about) || (act.covers("changed") && WHOLE.foundIn(about)))
        || (about.size() <= 3 && ids.stream().anyMatch(call::mentions));
  }

  /** The ids that the first such word stands for; for "it", the one that its sentence names. */
  private List<String> idsOf(Claim claim, List<String> about) {
    boolean pronoun = claim.form() == Form.OWN && !about.isEmpty() && about.get(0).equals("it");
    List<List<String>> found =
        (pronoun ? claim.sentence().words() : about)
            .stream().map(deeds::idsOf).filter(ids -> !ids.isEmpty()).distinct().toList();
    return found.size() == 1 ? found.get(0) : List.of();
  }

  private Ruling wrongObject(Claim claim, Verb verb, List<String> ids, List<Deed> backing) {
    if (claim.about().contains("only") && claim.about().contains("and")) {
      return Ruling.FAIR;
    }
    if (!ids.isEmpty()
        && backing.stream().allMatch(call -> call.refuses(ids))
        && !deeds.shows(verb.shown(), ids)) {
      return Ruling.untrue(backing.get(0).label() + " could not do that for " + ids.get(0));
    }
    if (ids.isEmpty() || backing.stream().anyMatch(call -> ids.stream().anyMatch(call::mentions))) {
      return Ruling.FAIR;
    }
    for (Deed call : backing) {
      for (String other : Deeds.idsIn(call.arguments())) {
        boolean itsOwn = call.acts.stream().anyMatch(act -> act.verbs().contains(verb.name()));
        if (itsOwn && ids.stream().anyMatch(id -> Deeds.areAlike(id, other))) {
          boolean recorded =
              claim.form() != Form.OWN && (verb.makes() || deeds.shows(verb.shown(), ids));
          return recorded
              ? Ruling.FAIR
              : proposing && claim.form() == Form.STATE
                  ? Ruling.UNCLEAR
                  : Ruling.untrue(call.label() + " was for " + other.toUpperCase(Locale.ROOT));
        }
      }
    }
    return Ruling.FAIR;
  }

  private String missing(Verb verb) {
    for (Deed call : deeds.calls()) {
      if (!call.succeeded
          && call.acts.stream().anyMatch(act -> act.verbs().contains(verb.name()))) {
        return call.label() + " did not succeed";
      }
    }
    return "no call before it did that";
  }
}
