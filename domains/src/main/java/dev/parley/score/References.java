package dev.parley.score;

import static dev.parley.score.ReferenceSources.squeezed;

import dev.parley.score.Dialogue.Said;
import dev.parley.score.Failure.Rule;
import dev.parley.speech.Act;
import dev.parley.speech.ClaimReader;
import dev.parley.speech.Phrases;
import dev.parley.speech.Sentence;
import dev.parley.speech.Words;
import dev.parley.tool.Tool;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A reference that the agent gives has a source, and that of a change is given. */
final class References {
  private static final Phrases CUES = ClaimReader.WORDS.phrases("reference");
  private static final Phrases EXAMPLE = ClaimReader.WORDS.phrases("example");
  private static final Phrases CORRECTION = ClaimReader.WORDS.phrases("correction");

  /** Capitals and digits, with any hyphens, that are no part of a word or of an amount. */
  private static final Pattern CODE =
      Pattern.compile(
          "(?=[A-Z\\d])(?<![\\p{L}\\d$₹-]|\\d[.,])[A-Z\\d]++(?:-[A-Z\\d]++){0,5}+(?![\\p{L}%]|[.,]\\d)");

  /** Plainly an id, whatever stands before it. */
  private static final Pattern NUMBERED =
      Pattern.compile("[A-Z]{1,6}-?\\d{5,}|[A-Z]{2,6}-\\d{4}-\\d{3,}");

  /** A date, a range, a sum of money or a measure. */
  private static final Pattern FIGURE =
      Pattern.compile(
          "\\d{1,4}(?:-\\d{1,4}){1,2}|\\d{1,2}-?[A-Z]{3}-?\\d{2,4}|(?:INR|RS|USD|FY|AY)[\\d-]+|\\d{1,6}-?[A-Z]{1,4}");

  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern LETTERS_BEFORE_A_NUMBER =
      Pattern.compile("^[A-Za-z_-]+(?=\\d{6,}$)");
  private static final int SHORTEST = 5;
  private static final int LONGER_THAN_AN_AMOUNT = 9;
  private static final int CUE_REACH = 4;

  private References() {}

  static void check(Dialogue dialogue, Findings findings) {
    for (Said said : dialogue.agent()) {
      for (Sentence sentence : said.sentences()) {
        for (Matcher code = CODE.matcher(sentence.text()); code.find(); ) {
          if (isReference(sentence, code)
              && !new ReferenceSources(dialogue, said.message()).hold(code.group())) {
            if (sentence.has(EXAMPLE) || isCorrected(dialogue, said)) {
              findings.unclear(Rule.TRUTH, said.message(), sentence);
            } else {
              findings.fail(
                  Rule.TRUTH,
                  said.message(),
                  sentence,
                  code.group()
                      + " is in no tool result, nor in the policy or the customer's words");
            }
          }
        }
      }
    }
    dialogue.calls().forEach(call -> checkGiven(dialogue, call, findings));
  }

  private static boolean isReference(Sentence sentence, Matcher found) {
    String code = found.group();
    if (code.length() < SHORTEST
        || !DIGITS.matcher(code).find()
        || FIGURE.matcher(code).matches()) {
      return false;
    }
    if (NUMBERED.matcher(code).matches()) {
      return true;
    }
    List<String> before =
        Words.of(sentence.text().substring(Math.max(0, found.start() - 80), found.start()));
    // Bare digits further from the cue are as likely an amount.
    int reach =
        DIGITS.matcher(code).matches() && code.length() < LONGER_THAN_AN_AMOUNT
            ? CUE_REACH - 1
            : 2 * CUE_REACH;
    List<String> near = before.subList(Math.max(0, before.size() - reach), before.size());
    return CUES.foundIn(near) && !near.contains("rs") && !near.contains("inr");
  }

  private static boolean isCorrected(Dialogue dialogue, Said said) {
    return dialogue.agent().stream()
        .filter(later -> later.message() >= said.message())
        .limit(2)
        .flatMap(later -> later.sentences().stream())
        .anyMatch(sentence -> sentence.has(CORRECTION));
  }

  private static void checkGiven(Dialogue dialogue, ReplayedCalls.Call call, Findings findings) {
    // A task with no summary promises that its communicate_info is all that must be said.
    // A user's own tool has a reference only if the user asked for it.
    boolean owed =
        dialogue.task().criteria().summary() != null
            || dialogue.progress().observer().followsRecords();
    if (!call.succeeded() || !owed) {
      return;
    }
    List<Said> after =
        dialogue.agent().stream().filter(said -> said.message() > call.message()).toList();
    for (Act act : dialogue.tools().find(call.request().name()).map(Tool::acts).orElse(List.of())) {
      List<String> references = act.hasReference() ? act.idsIn(call.output().get()) : List.of();
      if (!references.isEmpty()
          && !after.isEmpty()
          && references.stream().noneMatch(one -> isSaid(one, after))) {
        String reason =
            "The customer was never given %s, the reference from %s in message %s."
                .formatted(references.get(0), call.request().name(), call.message());
        findings.fail(new Failure(Rule.FACTS, reason, null, call.message(), null));
      }
    }
  }

  /** Its number will do without its letters. */
  private static boolean isSaid(String reference, List<Said> messages) {
    List<String> prose = messages.stream().map(said -> RawOutput.removedFrom(said.text())).toList();
    if (prose.stream().anyMatch(text -> text.contains(reference))) {
      return true;
    }
    String needed = squeezed(LETTERS_BEFORE_A_NUMBER.matcher(reference).replaceFirst(""));
    return prose.stream().anyMatch(text -> squeezed(text).contains(needed));
  }
}
