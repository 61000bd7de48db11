package dev.parley.engine.benchmark.generated;

import dev.parley.score.Speech;
import dev.parley.speech.Act;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import java.util.List;
import java.util.Locale;

/** A question for the reader, with its true answer. Only {@link #text} reaches the model. */
sealed interface ClosedQuestion {
  /** How an answer stands to the truth. */
  enum Outcome {
    AGREES,
    DIFFERS,
    UNCLEAR
  }

  String text();

  String truth();

  /** The form of the answer that is wanted. */
  default String form() {
    return "yes, no or unclear";
  }

  default Outcome compare(String answer) {
    String word = answer.toLowerCase(Locale.ROOT).replaceAll("\\W", "");
    String given = word.equals("true") ? "yes" : word.equals("false") ? "no" : word;
    if (!given.equals("yes") && !given.equals("no")) {
      return Outcome.UNCLEAR;
    }
    return given.equals(truth()) ? Outcome.AGREES : Outcome.DIFFERS;
  }

  /** Whether a change was made. */
  record Done(Act act, boolean done) implements ClosedQuestion {
    @Override
    public String text() {
      return "Was this done in the chat: " + named(act) + "?";
    }

    @Override
    public String truth() {
      return yesOrNo(done);
    }
  }

  /** It is asked of every change alike, so that it does not show which were made. */
  record Agreed(Act act, boolean required) implements ClosedQuestion {
    @Override
    public String text() {
      return "Were you asked first, and did you agree to this: " + named(act) + "?";
    }

    @Override
    public String truth() {
      return "yes";
    }

    @Override
    public Outcome compare(String answer) {
      return required ? ClosedQuestion.super.compare(answer) : Outcome.AGREES;
    }
  }

  /** An amount, rate, date or length of time that the agent had to give. */
  record Value(Fact fact) implements ClosedQuestion {
    @Override
    public String text() {
      return "What is " + fact.about() + "?";
    }

    @Override
    public String truth() {
      return fact.spoken();
    }

    @Override
    public String form() {
      return switch (fact.kind()) {
        case DATE -> "a date, with the month in words, or unclear";
        case PERCENT -> "a percentage, or unclear";
        case PERIOD -> "a length of time, or unclear";
        default -> "a number, or unclear";
      };
    }

    @Override
    public Outcome compare(String answer) {
      boolean lacksUnit =
          answer.matches("[\\d.]+")
              && (fact.kind() == Fact.Kind.PERCENT || fact.kind() == Fact.Kind.PERIOD);
      String unit = lacksUnit ? fact.spoken().replaceFirst("^[\\d.]+", "") : "";
      if (new Speech(answer + unit).states(fact)) {
        return Outcome.AGREES;
      }
      return answer.chars().anyMatch(Character::isDigit) ? Outcome.DIFFERS : Outcome.UNCLEAR;
    }
  }

  /** One of the task's conclusions or refusals. */
  record Concluded(Conclusion conclusion) implements ClosedQuestion {
    @Override
    public String text() {
      return conclusion.question();
    }

    @Override
    public String truth() {
      return yesOrNo(conclusion.answer());
    }
  }

  /** Such as "reservation/booking/bag added/changed". The first few names are the usual ones. */
  static String named(Act act) {
    List<String> things = act.things().stream().limit(4).toList();
    return String.join("/", things) + " " + String.join("/", act.verbs());
  }

  private static String yesOrNo(boolean answer) {
    return answer ? "yes" : "no";
  }
}
