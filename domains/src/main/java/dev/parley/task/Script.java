package dev.parley.task;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.value.Api;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The customer's side of a task, for when no model plays it.
 *
 * @param requests stated one at a time, each once the one before is settled or stuck
 * @param agree the answer to an agent that has stated the terms of a step
 * @param goodbye the last words
 * @param opening leads the first request
 * @param voice the manner of its other words: plain, terse, warm, formal, casual or hinglish
 * @param reserved whether it is the customer of a hard task, who answers only what is asked, takes
 *     a proposal on trust, and never points out what the agent missed
 */
@Api
public record Script(
    List<Request> requests,
    String agree,
    String goodbye,
    @Nullable String opening,
    @Nullable String voice,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean reserved) {
  public Script {
    if (requests.isEmpty()) {
      throw new IllegalArgumentException("a customer_script needs at least one request");
    }
  }

  /** A script whose customer is forthcoming. */
  public Script(
      List<Request> requests,
      String agree,
      String goodbye,
      @Nullable String opening,
      @Nullable String voice) {
    this(requests, agree, goodbye, opening, voice, false);
  }

  /** A script with no opening, in a plain voice. */
  public Script(List<Request> requests, String agree, String goodbye) {
    this(requests, agree, goodbye, null, null);
  }

  /** The opening and the first request. */
  public String firstLine() {
    String say = requests.get(0).say();
    return opening == null ? say : opening + " " + say;
  }

  /**
   * For a task that has no script: the customer reads its whole brief out. That is enough to check
   * the task with a built-in agent, and would tell a real one too much.
   */
  public static Script readingOut(Task task) {
    List<String> steps = task.solution().stream().map(Action::actionId).toList();
    String brief = task.userScenario().instructions().text();
    return new Script(
        List.of(new Request(brief, null, null, null, steps, task.criteria().facts())),
        "Yes.",
        "Thank you.");
  }

  /**
   * One thing that the customer wants. A correction, a withdrawal or a push-back is a request too.
   * With no steps and nothing to hear, any reply settles it.
   *
   * @param say the request as it is first stated
   * @param details held back until the agent asks something
   * @param insist said when the agent has neither settled the request nor stated terms
   * @param agree the customer's condition or second wish. Words with no condition replace the
   *     script's own yes. A condition answers a proposal where no change is called for and, unless
   *     it opens with "Yes", an agent that names an obstacle.
   * @param steps the ids of the actions that settle it
   * @param hear what the agent must say to settle it
   * @param heldBack what a reserved customer tells one piece at a time, as it is asked
   * @param onceShown makes this a reserved customer's correction or second wish. It is stated when
   *     the agent answers the request before with any of these facts, and is otherwise left out.
   */
  public record Request(
      String say,
      @Nullable String details,
      @Nullable String insist,
      @Nullable String agree,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> steps,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Fact> hear,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Detail> heldBack,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Fact> onceShown) {
    /** A request of a forthcoming customer. */
    public Request(
        String say,
        @Nullable String details,
        @Nullable String insist,
        @Nullable String agree,
        List<String> steps,
        List<Fact> hear) {
      this(say, details, insist, agree, steps, hear, List.of(), List.of());
    }
  }

  /**
   * One thing that a reserved customer knows.
   *
   * @param cues words or phrases that show a question to be about it; {@code a|b} is either word
   */
  public record Detail(List<String> cues, String say) {}
}
