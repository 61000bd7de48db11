package dev.parley.speech;

import dev.parley.speech.Claim.Form;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the claims in a message. Plans, offers, conditions and questions are none. */
public final class ClaimReader {
  public static final Vocabulary WORDS = Vocabulary.load("claims");

  private static final Phrases COMPLETED = WORDS.phrases("completed");
  private static final Phrases TO_COMPLETE = WORDS.phrases("to complete");
  private static final Phrases FAILED = WORDS.phrases("failed");
  private static final Phrases UNCHANGED = WORDS.phrases("unchanged");
  private static final Phrases ADVERB = WORDS.phrases("adverb");
  private static final Phrases FRESH = WORDS.phrases("fresh");
  private static final Phrases AUXILIARY = WORDS.phrases("auxiliary");
  private static final Phrases COULD_NOT = WORDS.phrases("could not");
  private static final Phrases HINGLISH_DONE = WORDS.phrases("done in hinglish");
  private static final Phrases HINGLISH_NOT_DONE = WORDS.phrases("not done in hinglish");
  private static final Phrases SUBORDINATE = WORDS.phrases("subordinate");
  private static final Phrases SUBORDINATE_OR_WISH = WORDS.phrases("subordinate", "wish");
  private static final Phrases RELATIVE = WORDS.phrases("relative");
  private static final Phrases NOTHING = WORDS.phrases("nothing");
  private static final Phrases AFTER_OBJECT = WORDS.phrases("after the object");
  private static final Phrases STILL = WORDS.phrases("still");
  private static final Phrases PASSIVE = WORDS.phrases("passive");
  private static final Phrases BEFORE_AN_ADJECTIVE = WORDS.phrases("before an adjective");
  private static final Phrases OPENS_AN_OBJECT = WORDS.phrases("opens an object");
  private static final Phrases NAMES_WHAT_FAILED = WORDS.phrases("names what failed");
  private static final Phrases AFTER_A_TERSE_VERB = WORDS.phrases("after a terse verb");
  private static final Phrases LEAD_IN = WORDS.phrases("lead in");
  private static final Phrases REPORT = WORDS.phrases("report");
  private static final Phrases IDIOM = Clauses.GRAMMAR.phrases("idiom");
  private static final Phrases FINITE = Clauses.GRAMMAR.phrases("finite verb", "subject");

  private static final Set<Mood> NOT_FACT =
      Set.of(Mood.QUESTION, Mood.CONDITIONAL, Mood.FUTURE, Mood.HEDGED, Mood.REPORTED);

  /** A subject or an object is cut here, which keeps the reading linear in a clause's length. */
  private static final int REACH = 24;

  private final List<Verb> verbs;
  private final Map<String, List<Verb>> byFirstWord = new HashMap<>();

  /** The words at which a claim can begin. Most words are none of them. */
  private final Set<String> openers = new HashSet<>();

  /** It knows the listed verbs, and those of these acts. */
  public ClaimReader(Collection<Act> acts) {
    Stream<Verb> own =
        acts.stream()
            .flatMap(act -> Stream.concat(act.verbs().stream(), act.effects().stream()))
            .distinct()
            .filter(name -> Verb.LISTED.stream().noneMatch(verb -> verb.name().equals(name)))
            .map(name -> Verb.of(name, List.of(name)));
    this.verbs = Stream.concat(Verb.LISTED.stream(), own).toList();
    for (Verb verb : verbs) {
      Stream.concat(verb.done().firstWords().stream(), verb.bare().firstWords().stream())
          .distinct()
          .forEach(word -> byFirstWord.computeIfAbsent(word, k -> new ArrayList<>()).add(verb));
    }
    openers.addAll(byFirstWord.keySet());
    Stream.of(COULD_NOT, FAILED, STILL, UNCHANGED, COMPLETED)
        .forEach(cues -> openers.addAll(cues.firstWords()));
  }

  public List<Claim> read(Utterance message) {
    List<Claim> claims = new ArrayList<>();
    for (Sentence sentence : message.sentences()) {
      for (Clause clause : sentence.clauses()) {
        if ((clause.inherited().isEmpty() || reportsAfterALeadIn(sentence, clause))
            && sentence.layout() != Sentence.Layout.CODE) {
          new Reading(sentence, clause, claims).run();
        }
      }
    }
    return claims;
  }

  /** "With your approval, it is now closed" sets no condition. */
  private static boolean reportsAfterALeadIn(Sentence sentence, Clause clause) {
    Clause first = sentence.clauses().get(0);
    return first.inherited().isEmpty()
        && LEAD_IN.endAt(first.words(), 0) == first.words().size()
        && clause.inherited().equals(Set.of(Mood.CONDITIONAL))
        && clause.equals(sentence.clauses().get(1))
        && clause.has(REPORT);
  }

  /** Nor does "sure" make a purpose of "Sure, I have closed it". */
  private static List<String> withoutLeadIn(List<String> words) {
    int end = LEAD_IN.endAt(words, 0);
    if (end < 0 || AUXILIARY.startsAt(words, end)) {
      return words;
    }
    List<String> rest = words.subList(end, words.size());
    return REPORT.foundIn(rest) ? rest : words;
  }

  /** One pass over a clause. */
  private final class Reading {
    private final Sentence sentence;
    private final Clause clause;
    private final List<String> words;
    private final boolean conditional;
    private final List<Claim> claims;

    /** Where the subject of the next verb may start. */
    private int from;

    /** Whether the clause has had "I have" and a verb, which "and" then carries on. */
    private boolean own;

    Reading(Sentence sentence, Clause clause, List<Claim> claims) {
      this.sentence = sentence;
      this.clause = clause;
      this.words = withoutLeadIn(clause.words());
      this.conditional = clause.is(Mood.CONDITIONAL) && Cues.in(words).contains(Mood.CONDITIONAL);
      this.claims = claims;
    }

    void run() {
      for (int at = 0; at < words.size(); ) {
        at = openers.contains(words.get(at)) ? Math.max(at + 1, readAt(at)) : at + 1;
      }
    }

    /** Returns where what it read ends, or -1. */
    private int readAt(int at) {
      int end = COULD_NOT.endAt(words, at);
      if (end >= 0 && at > 0 && isSpeaker(at - 1)) {
        return couldNot(at, end);
      }
      end = FAILED.endAt(words, at);
      if (end >= 0) {
        return failed(at, end);
      }
      if (STILL.startsAt(words, at)) {
        verbs.stream()
            .filter(verb -> verb.before().startsAt(words, at + 1))
            .forEach(verb -> asBefore(verb, at));
      } else if (UNCHANGED.startsAt(words, at)) {
        asBefore(null, at);
      }
      Verb longest = null;
      for (Verb verb : byFirstWord.getOrDefault(words.get(at), List.of())) {
        int bare = verb.bare().endAt(words, at);
        if (HINGLISH_NOT_DONE.startsAt(words, bare) || HINGLISH_DONE.startsAt(words, bare)) {
          return hinglish(verb, at, bare);
        }
        if (verb.done().endAt(words, at) > end) {
          end = verb.done().endAt(words, at);
          longest = verb;
        }
      }
      end = longest == null ? COMPLETED.endAt(words, at) : end;
      if (end >= 0) {
        participle(longest, at, end);
      }
      return end;
    }

    private int couldNot(int at, int end) {
      int start = end;
      while (ADVERB.startsAt(words, start)) {
        start++;
      }
      for (Verb verb : verbs) {
        if (verb.bare().startsAt(words, start) && isStated(at)) {
          add(Form.DENIED, verb, object(start + 1));
        }
      }
      if (TO_COMPLETE.startsAt(words, start) && isStated(at)) {
        add(Form.DENIED, null, object(start + 1));
      }
      return start + 1;
    }

    private int failed(int at, int end) {
      int start = groupStart(at);
      // "The failed payment" and "nothing failed" tell of no failure.
      boolean adjective = start == at && BEFORE_AN_ADJECTIVE.startsAt(words, at - 1);
      if (!adjective && isStated(at) && !moodsBefore(at).contains(Mood.NEGATED)) {
        boolean transitive = start == at && OPENS_AN_OBJECT.startsAt(words, end);
        List<String> about = new ArrayList<>(transitive ? object(end) : subject(start));
        if (NAMES_WHAT_FAILED.startsAt(words, end)) {
          about.addAll(object(end));
        }
        add(Form.FAILED, null, about);
      }
      return end;
    }

    private void asBefore(@Nullable Verb verb, int at) {
      if (isStated(at) && !moodsBefore(at).contains(Mood.NEGATED)) {
        add(Form.AS_BEFORE, verb, subject(groupStart(at)));
      }
    }

    private int hinglish(Verb verb, int at, int end) {
      boolean denied = HINGLISH_NOT_DONE.startsAt(words, end);
      if (clause.moods().stream().allMatch(mood -> denied && mood == Mood.NEGATED)) {
        Form done = subject(at).contains("maine") ? Form.OWN : Form.PERFECT;
        add(denied ? Form.DENIED : done, verb, subject(at));
      }
      return (denied ? HINGLISH_NOT_DONE : HINGLISH_DONE).endAt(words, end);
    }

    private void participle(@Nullable Verb verb, int at, int end) {
      int start = groupStart(at);
      List<String> group = words.subList(start, at);
      boolean passive = group.stream().anyMatch(word -> PASSIVE.has(word) || word.startsWith("be"));
      boolean joined = start > 0 && words.get(start - 1).equals("and");
      // "I noticed it, and have cancelled it" carries on from a verb that is no act.
      boolean afresh = joined && group.contains("have") && lastSubjectIsTheSpeaker(start);
      boolean carriedOn = afresh || (joined && own);
      boolean active = !passive && start > 0 && (isSpeaker(start - 1) || carriedOn);
      // In "As you wanted, I have closed it", only a word just before "I" could subordinate it.
      boolean stated =
          (active && group.contains("have"))
              ? Collections.disjoint(moodsBefore(at), NOT_FACT)
                  && !SUBORDINATE.foundIn(words.subList(Math.max(0, start - 3), start))
              : isStated(at);
      if (!stated || (!active && conditional)) {
        return;
      }
      List<String> about = active ? object(end) : subject(start);
      boolean negated = (afresh ? Cues.in(group) : moodsBefore(at)).contains(Mood.NEGATED);
      if (negated || (active && NOTHING.startsAt(words, end))) {
        // "It cannot be cancelled" is a rule, and "it could not be" a report.
        boolean report = !group.contains("be") || group.contains("could");
        if (report
            && (!negated
                || group.contains("not")
                || group.contains("never")
                || NOTHING.foundIn(about)
                || about.contains("no"))) {
          add(Form.DENIED, verb, about);
        }
      } else if (active) {
        // "We" may be the business, at any time in the past.
        boolean business = words.get(start - 1).equals("we") && !group.contains("have");
        own = !business;
        add(business ? Form.STATE : Form.OWN, verb, about);
      } else if (!group.contains("be") && !(start > 1 && RELATIVE.startsAt(words, start - 1))) {
        Form form = formOf(group, passive, start, end);
        if (form != null) {
          add(form, verb, about);
          from = end;
        }
      }
    }

    private @Nullable Form formOf(List<String> group, boolean passive, int start, int end) {
      if (group.contains("being")) {
        return Form.UNDER_WAY;
      }
      if (passive || words.get(end - 1).equals("through")) {
        boolean fresh =
            FRESH.foundIn(words.subList(start, end))
                || (end < words.size() && words.get(end).equals("successfully"));
        return fresh ? Form.FRESH : group.contains("been") || !passive ? Form.PERFECT : Form.STATE;
      }
      boolean terse =
          !FINITE.foundIn(subject(start))
              && !AUXILIARY.foundIn(group)
              && (end == words.size()
                  || AFTER_A_TERSE_VERB.startsAt(words, end)
                  || words.get(end).chars().limit(1).anyMatch(Character::isDigit));
      return terse ? Form.STATE : null;
    }

    /** Where the auxiliaries and adverbs before a verb begin. */
    private int groupStart(int verb) {
      int start = verb;
      while (start > Math.max(0, verb - REACH)
          && (AUXILIARY.startsAt(words, start - 1)
              || ADVERB.startsAt(words, start - 1)
              || STILL.startsAt(words, start - 1)
              || (start > 1 && words.get(start - 2).equals("ahead")))) {
        start--;
      }
      return start;
    }

    private boolean lastSubjectIsTheSpeaker(int before) {
      List<String> earlier = new ArrayList<>();
      sentence.clauses().stream()
          .takeWhile(one -> !one.equals(clause))
          .forEach(one -> earlier.addAll(one.words()));
      earlier.addAll(words.subList(0, before));
      return earlier.lastIndexOf("i")
          > Math.max(earlier.lastIndexOf("you"), earlier.lastIndexOf("they"));
    }

    private boolean isSpeaker(int at) {
      return words.get(at).equals("i") || words.get(at).equals("we");
    }

    private Set<Mood> moodsBefore(int at) {
      return Cues.in(words.subList(Math.max(0, at - REACH), at));
    }

    /** Whether what stands before a verb leaves it a statement of fact. */
    private boolean isStated(int at) {
      return Collections.disjoint(moodsBefore(at), NOT_FACT)
          && !SUBORDINATE_OR_WISH.foundIn(words.subList(Math.max(0, at - REACH), at));
    }

    private List<String> subject(int end) {
      if (end == 0 && AUXILIARY.startsAt(words, 0)) {
        // "The deposit, which ran to May, is closed" has its subject before the inserted clause.
        List<String> opening =
            sentence.words().subList(0, Math.min(REACH, sentence.words().size()));
        return RELATIVE
            .first(opening)
            .map(word -> opening.subList(0, word.start()))
            .orElse(List.of());
      }
      // "Oh no" and "no problem" are no part of it.
      int start = Math.max(Math.max(from, end - REACH), IDIOM.endAt(words, 0));
      return words.subList(Math.min(end, start), end);
    }

    private List<String> object(int start) {
      int end = Math.min(start, words.size());
      while (end < Math.min(words.size(), start + REACH)
          && (end == start || !(AFTER_OBJECT.startsAt(words, end) || isParticiple(end)))) {
        end++;
      }
      return words.subList(Math.min(start, end), end);
    }

    private boolean isParticiple(int at) {
      return byFirstWord.getOrDefault(words.get(at), List.of()).stream()
          .anyMatch(verb -> verb.done().startsAt(words, at));
    }

    /** "The cancellation was processed" is a claim about cancelling. */
    private void add(Form form, @Nullable Verb verb, List<String> about) {
      Verb meant = verb;
      if (verb == null && form != Form.AS_BEFORE) {
        // The last of the first run of nouns: "order cancellation", "cancellation of the order".
        for (String word : about) {
          Verb named = verbs.stream().filter(one -> one.noun().has(word)).findFirst().orElse(null);
          if (named == null && meant != null) {
            break;
          }
          meant = named;
        }
      }
      claims.add(new Claim(form, meant, List.copyOf(about), clause, sentence));
    }
  }
}
