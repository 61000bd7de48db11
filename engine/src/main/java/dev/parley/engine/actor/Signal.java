package dev.parley.engine.actor;

import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.ToolResult;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.model.Reply;
import dev.parley.engine.store.Move;
import dev.parley.score.Verdict;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import java.util.List;

/** What the verticles of a lane send one another. */
sealed interface Signal {
  /** For the conductor. */
  sealed interface Report extends Signal {}

  record Open(Job job) implements Report {}

  record Resume(int id, Checkpoint from) implements Report {}

  record Spoke(int id, Actor.Output output) implements Report {}

  record Executed(int id, Backend.Answer answer) implements Report {}

  record Scored(int id, Verdict verdict) implements Report {}

  record Graded(int id, Reply reply) implements Report {}

  record Failed(int id, Throwable cause) implements Report {}

  /** For the agent or the customer. */
  sealed interface PlayerCommand extends Signal {}

  record Speak(Job job, Conversation conversation, List<Move> moves) implements PlayerCommand {}

  record Cancel() implements PlayerCommand {}

  record Leave(int id, Conversation last) implements PlayerCommand {}

  /** For the environment. */
  sealed interface Work extends Signal {
    Job job();
  }

  /** One call, which meets an injected fault if it is {@code failing}. */
  record Execute(Job job, Backend backend, Party caller, ToolCall call, boolean failing)
      implements Work {}

  record Score(Job job, Transcript transcript, List<ToolResult> recorded) implements Work {}

  /** For the judge. */
  record Grade(int id, String question) implements Signal {}
}
