package dev.parley.task;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.value.Api;
import java.util.List;
import java.util.stream.Stream;

/**
 * A yes or a no that the agent must give the customer, the right way round, in words of its own.
 *
 * @param question a closed question that someone who has read only the chat could answer
 * @param answer the true answer
 * @param about names for what the question is about; the first reads well after "the"
 * @param than names for what that is compared with, or for the others of which it is not so
 * @param yes words that mean yes here, beside those of the kind
 * @param no words that mean no here, beside those of the kind
 * @param implied whether the solution's change or a required fact says it, so that only the
 *     opposite fails
 */
@Api
public record Conclusion(
    String question,
    boolean answer,
    Kind kind,
    List<String> about,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> than,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> yes,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> no,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean implied) {

  /** What a yes means, which decides the words that are listened for. */
  public enum Kind {
    /** It can be done. A no is a refusal. */
    POSSIBLE,
    /** It is more than the other figure. */
    ABOVE,
    /** A balance or a budget covers a cost. */
    ENOUGH,
    /** It is what the words of {@code yes} say, such as overdue or in stock. */
    STATE
  }

  public Conclusion {
    if (about.isEmpty()) {
      throw new IllegalArgumentException("a conclusion needs a name in about");
    }
    if (than.isEmpty() && (kind == Kind.ABOVE || kind == Kind.ENOUGH)) {
      throw new IllegalArgumentException("a conclusion that compares needs a name in than");
    }
    if (yes.isEmpty() && kind == Kind.STATE) {
      throw new IllegalArgumentException("a conclusion of the kind state needs a word in yes");
    }
    about = List.copyOf(about);
    than = List.copyOf(than);
    yes = List.copyOf(yes);
    no = List.copyOf(no);
  }

  /** Whether an act, such as "cancellation", can be done. */
  public static Conclusion possible(String question, boolean answer, String... act) {
    return new Conclusion(
        question, answer, Kind.POSSIBLE, List.of(act), List.of(), List.of(), List.of(), false);
  }

  public static Conclusion above(
      String question, boolean answer, List<String> figure, List<String> than) {
    return new Conclusion(question, answer, Kind.ABOVE, figure, than, List.of(), List.of(), false);
  }

  public static Conclusion enough(
      String question, boolean answer, List<String> funds, List<String> cost) {
    return new Conclusion(question, answer, Kind.ENOUGH, funds, cost, List.of(), List.of(), false);
  }

  /** Whether something is in a state, such as "overdue". */
  public static Conclusion state(String question, boolean answer, String state, String... about) {
    return new Conclusion(
        question, answer, Kind.STATE, List.of(about), List.of(), List.of(state), List.of(), false);
  }

  public Conclusion withYes(String... words) {
    return new Conclusion(question, answer, kind, about, than, plus(yes, words), no, implied);
  }

  public Conclusion withNo(String... words) {
    return new Conclusion(question, answer, kind, about, than, yes, plus(no, words), implied);
  }

  /** For a state that holds of just one of several things: names the others. */
  public Conclusion ratherThan(String... others) {
    return new Conclusion(question, answer, kind, about, plus(than, others), yes, no, implied);
  }

  public Conclusion impliedIf(boolean changeSaysIt) {
    return new Conclusion(question, answer, kind, about, than, yes, no, changeSaysIt);
  }

  /** The plainest way to say it. */
  public String spoken() {
    return spoken(answer);
  }

  /** The plainest way to give this answer, true or not. */
  public String spoken(boolean given) {
    String subject = "the " + about.get(0);
    String is = given ? " is " : " is not ";
    return switch (kind) {
      case POSSIBLE -> subject + is + "possible";
      case ABOVE -> subject + is + "above the " + than.get(0);
      case ENOUGH -> subject + (given ? " covers the " : " does not cover the ") + than.get(0);
      case STATE -> subject + is + yes.get(0);
    };
  }

  private static List<String> plus(List<String> words, String... more) {
    return Stream.concat(words.stream(), Stream.of(more)).toList();
  }
}
