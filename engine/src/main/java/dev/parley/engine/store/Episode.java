package dev.parley.engine.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.engine.episode.ToolFaults;
import dev.parley.engine.model.UnparsedCalls;
import dev.parley.score.Verdict;
import dev.parley.tool.PassingFault;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one conversation came out: a line of {@code episodes.jsonl}. The messages are kept apart, so
 * that figures can be drawn from a large run without reading them.
 *
 * @param seed the trial's
 * @param cause what went wrong, where the ending alone does not say
 * @param verdict null if the conversation is unscored
 * @param millis from its opening, or its resuming, to its end
 * @param agent null for a player that is no model, as is {@code customer}
 * @param judge null unless a judge was asked
 * @param transcriptAt where the run keeps its messages: the offset of a line of {@code
 *     transcripts.jsonl}
 */
@RecordBuilder
public record Episode(
    String taskId,
    int trial,
    long seed,
    @Nullable String family,
    @Nullable String category,
    Ending ending,
    @Nullable String cause,
    @Nullable Verdict verdict,
    Instant started,
    long millis,
    Counts counts,
    @Nullable Spend agent,
    @Nullable Spend customer,
    @Nullable Spend judge,
    long transcriptAt)
    implements EpisodeBuilder.With {

  /** The cause of one that is unscored for want of a judge. */
  public static final String NEEDS_JUDGE = "Only a judge can decide it: give --judge-llm.";

  /** An episode that no judge had a part in. */
  public Episode(
      String taskId,
      int trial,
      long seed,
      @Nullable String family,
      @Nullable String category,
      Ending ending,
      @Nullable String cause,
      @Nullable Verdict verdict,
      Instant started,
      long millis,
      Counts counts,
      @Nullable Spend agent,
      @Nullable Spend customer,
      long transcriptAt) {
    this(
        taskId,
        trial,
        seed,
        family,
        category,
        ending,
        cause,
        verdict,
        started,
        millis,
        counts,
        agent,
        customer,
        null,
        transcriptAt);
  }

  /**
   * The size of a conversation. Tool calls and errors are the agent's.
   *
   * @param faults null if none was injected
   * @param callAsText whether the agent's words hold a tool call that its server did not parse
   */
  public record Counts(
      int messages,
      int toolCalls,
      int toolErrors,
      @Nullable Faults faults,
      @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean callAsText) {
    /** The passing faults that the agent met, and after how many it tried the tool again. */
    public record Faults(int met, int retried) {}

    public Counts(int messages, int toolCalls, int toolErrors) {
      this(messages, toolCalls, toolErrors, null);
    }

    public Counts(int messages, int toolCalls, int toolErrors, @Nullable Faults faults) {
      this(messages, toolCalls, toolErrors, faults, false);
    }

    public static Counts of(List<Message> messages) {
      int calls = 0;
      int errors = 0;
      for (Message message : messages) {
        if (message.party() == Party.AGENT && message instanceof Message.Calls made) {
          calls += made.calls().size();
        } else if (message.party() == Party.AGENT
            && message instanceof Message.Result result
            && result.error()) {
          errors++;
        }
      }
      boolean asText = messages.stream().anyMatch(UnparsedCalls::isIn);
      if (messages.stream().noneMatch(PassingFault::is)) {
        return new Counts(messages.size(), calls, errors, null, asText);
      }
      ToolFaults.History injected = ToolFaults.History.of(messages);
      return new Counts(
          messages.size(),
          calls,
          errors,
          new Faults(injected.faults(), injected.retried()),
          asText);
    }
  }

  public boolean isScored() {
    return verdict != null;
  }

  /** Why it failed or went unscored, a sentence each. */
  public List<String> reasons() {
    String asText =
        counts.callAsText() && !isPassed() ? "A tool call came as text, so it was not run." : null;
    return Stream.concat(
            Stream.concat(Stream.ofNullable(asText), Stream.ofNullable(cause)),
            verdict == null ? Stream.empty() : verdict.reasons().stream())
        .toList();
  }

  public boolean isPassed() {
    return verdict != null && verdict.passed();
  }

  /** Whether the conversation is whole, and lacks only a judge's grades. */
  public boolean isAwaitingJudge() {
    return verdict == null && ending.isClean() && ending != Ending.LOGGED;
  }

  /** The same conversation, at the same time and cost, with another verdict. */
  public Episode rescored(
      @Nullable Verdict now,
      @Nullable String why,
      List<Message> messages,
      @Nullable Spend judging) {
    return with(copy -> copy.verdict(now).cause(why).counts(Counts.of(messages)).judge(judging));
  }

  /** The same conversation, which the program that scores it could not. */
  public Episode unscored(String why) {
    return with(copy -> copy.ending(Ending.INFRASTRUCTURE_ERROR).cause(why).verdict(null));
  }

  /** The same conversation as another trial of its task. */
  public Episode asTrial(int number) {
    return withTrial(number);
  }
}
