package dev.parley.score;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.score.Deeds.Deed;
import dev.parley.score.Dialogue.Said;
import dev.parley.score.Failure.Rule;
import dev.parley.speech.Clause;
import dev.parley.speech.Mood;
import dev.parley.speech.Phrases;
import dev.parley.speech.Sentence;
import dev.parley.speech.Vocabulary;
import dev.parley.speech.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Sets the report of a change against its call: where the money went, and which option was chosen.
 *
 * @param fresh the changes since the agent last spoke
 * @param message all the sentences of the report
 */
record Particulars(Deeds deeds, List<Deed> fresh, List<Sentence> message) {
  static final Vocabulary WORDS = Vocabulary.load("particulars");
  private static final Phrases MOVES = WORDS.phrases("moves money");
  private static final Phrases TOWARDS = WORDS.phrases("towards");
  private static final Phrases ASIDE = WORDS.phrases("aside");
  private static final Phrases ALTERNATIVE = WORDS.phrases("another offer");
  private static final Phrases ENDING = WORDS.phrases("ending");
  private static final Phrases REFUNDABLE = WORDS.phrases("refundable");
  private static final Phrases NOT_REFUNDABLE = WORDS.phrases("not refundable");
  private static final List<List<String>> CHOICES =
      WORDS.entries("choices").stream().map(line -> List.of(line.split(" ", -1))).toList();
  private static final Map<String, Phrases> OPTIONS =
      CHOICES.stream()
          .flatMap(List::stream)
          .collect(Collectors.toMap(Function.identity(), option -> WORDS.phrases(option)));
  private static final Set<Mood> NOT_TOLD =
      Set.of(Mood.NEGATED, Mood.QUESTION, Mood.CONDITIONAL, Mood.HEDGED, Mood.REPORTED);

  private static final Pattern METHOD =
      Pattern.compile(
          "(?:credit_card|gift_card|paypal|certificate)_\\d+|(?<=last_four\":\\s?\")\\d{4}");

  /** How far the name of a card may stand from "to your". */
  private static final int REACH = 5;

  /** Fails the proposal or report of a non-refundable booking that calls it only refundable. */
  static void checkRefundable(List<Deed> calls, List<Said> agent, Findings findings) {
    for (Deed call : calls) {
      if (!call.isChange() || !call.output().contains("\"non_refundable\":true")) {
        continue;
      }
      int report = (int) agent.stream().filter(said -> said.message() < call.message).count();
      for (Said said : agent.subList(Math.max(0, report - 1), Math.min(agent.size(), report + 1))) {
        boolean warns =
            said.sentences().stream().anyMatch(sentence -> sentence.has(NOT_REFUNDABLE));
        for (Sentence sentence : said.sentences()) {
          if (!warns
              && sentence.has(REFUNDABLE)
              && !sentence.has(ALTERNATIVE)
              && NOT_TOLD.stream().noneMatch(sentence::is)) {
            findings.fail(
                Rule.TRUTH, said.message(), sentence, call.label() + " shows it as non-refundable");
          }
        }
      }
    }
  }

  /** The clauses of a sentence that tell of the change itself. */
  static List<Clause> told(Sentence sentence) {
    return sentence.has(ASIDE) || sentence.is(Mood.CONDITIONAL)
        ? List.of()
        : sentence.clauses().stream()
            .filter(clause -> Collections.disjoint(clause.moods(), NOT_TOLD))
            .toList();
  }

  Ruling judge(Sentence sentence) {
    for (Clause clause : told(sentence)) {
      Ruling ruling = clause.has(MOVES) ? destination(clause.words()) : Ruling.FAIR;
      ruling = ruling.contradiction() == null ? option(clause) : ruling;
      if (ruling.contradiction() != null) {
        return ruling;
      }
    }
    return Ruling.FAIR;
  }

  private Ruling option(Clause clause) {
    for (List<String> choice : CHOICES) {
      List<String> said = choice.stream().filter(one -> tells(clause.words(), one)).toList();
      if (said.isEmpty() || said.stream().anyMatch(one -> isChosen(one, deeds.changes()))) {
        continue;
      }
      for (String option : choice) {
        if (isChosen(option, fresh)
            && message.stream().noneMatch(sentence -> tells(sentence.words(), option))) {
          return Ruling.untrue("the call chose " + option);
        }
      }
    }
    return Ruling.FAIR;
  }

  private static boolean tells(List<String> words, String option) {
    Phrases phrases = OPTIONS.get(option);
    return phrases != null && phrases.foundIn(words);
  }

  private static boolean isChosen(String option, List<Deed> calls) {
    return calls.stream()
        .anyMatch(
            call -> call.tool.equals(option) || call.arguments().contains('"' + option + '"'));
  }

  private Ruling destination(List<String> words) {
    for (Phrases.Span span : TOWARDS.all(words)) {
      List<String> named = words.subList(span.end(), Math.min(words.size(), span.end() + REACH));
      for (Deed call : fresh) {
        String used = otherMethod(call, named);
        used = used.isEmpty() ? otherAccount(call, named) : used;
        if (!used.isEmpty()) {
          return Ruling.untrue(call.label() + " used " + used);
        }
      }
    }
    return Ruling.FAIR;
  }

  /** The account that the call used, if the words name another that no change used. Else empty. */
  private String otherAccount(Deed call, List<String> named) {
    List<String> ids = named.stream().flatMap(word -> deeds.idsOf(word).stream()).toList();
    if (!named.contains("account")
        || deeds.changes().stream().anyMatch(one -> ids.stream().anyMatch(one::mentions))) {
      return "";
    }
    return Deeds.idsIn(call.arguments()).stream()
        .filter(used -> ids.stream().anyMatch(id -> Deeds.areAlike(id, used)))
        .findFirst()
        .orElse("")
        .toUpperCase(Locale.ROOT);
  }

  /** Likewise of a way to pay. */
  private String otherMethod(Deed call, List<String> named) {
    List<String> own = methods(call);
    if (own.isEmpty()) {
      return "";
    }
    Set<String> fitting = new HashSet<>();
    for (Deed change : deeds.changes()) {
      methods(change).forEach(method -> fitting.addAll(wordsFor(method)));
    }
    boolean digits =
        ENDING.all(named).stream()
            .filter(span -> span.end() < named.size())
            .map(span -> named.get(span.end()))
            .anyMatch(
                word ->
                    word.matches("\\d{4}")
                        && fitting.stream().noneMatch(one -> one.endsWith(word)));
    // Without a card's record, its digits and brand are unknown.
    boolean known = own.stream().allMatch(one -> one.matches("\\d+") || !recordsOf(one).isEmpty());
    boolean byId = !own.get(0).matches("\\d+");
    boolean kind = byId && WORDS.entries("kinds").contains(named.get(0));
    return known && (digits || (kind && !fitting.contains(named.get(0)))) ? own.get(0) : "";
  }

  /** Those of its arguments and any that its result refunds; with no such argument, all shown. */
  private static List<String> methods(Deed call) {
    List<String> methods = new ArrayList<>(methodsIn(call.arguments()));
    if (methods.isEmpty()) {
      return methodsIn(call.output());
    }
    for (JsonNode payment : call.json().path("payment_history")) {
      if (payment.toString().contains("refund") || payment.path("amount").asDouble() < 0) {
        methods.addAll(methodsIn(payment.toString()));
      }
    }
    return methods;
  }

  private static List<String> methodsIn(String text) {
    return METHOD.matcher(text).results().map(MatchResult::group).toList();
  }

  private List<String> wordsFor(String method) {
    String all = method + " " + String.join(" ", recordsOf(method));
    return Words.of(all.replaceAll("[\\W_]", " "));
  }

  private List<String> recordsOf(String method) {
    return deeds.calls().stream()
        .filter(call -> call.output().contains(method))
        .flatMap(call -> call.json().findValues(method).stream())
        .map(JsonNode::toString)
        .toList();
  }
}
