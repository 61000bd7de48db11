package dev.parley.engine.actor;

import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Round;
import dev.parley.engine.model.Reply;
import dev.parley.engine.store.Move;
import dev.parley.score.Verdict;
import dev.parley.transcript.Message;
import dev.parley.transcript.Transcript;
import dev.parley.world.Overlay;
import java.util.BitSet;
import java.util.List;

/** What the verticles of a lane send one another. */
sealed interface Signal {
  /** For the conductor. */
  sealed interface Report extends Signal {}

  record Open(Job job) implements Report {}

  record Resume(int id, Checkpoint from) implements Report {}

  record Spoke(int id, Actor.Line line) implements Report {}

  record Executed(int id, Round round) implements Report {}

  record Scored(int id, Verdict verdict) implements Report {}

  record Graded(int id, Reply reply) implements Report {}

  record Failed(int id, Throwable cause) implements Report {}

  /** For the agent or the customer. */
  sealed interface Cue extends Signal {}

  record Speak(Job job, Conversation conversation, List<Move> moves) implements Cue {}

  record Cancel() implements Cue {}

  record Leave(int id, Conversation last) implements Cue {}

  /** For the environment. */
  sealed interface Work extends Signal {
    Job job();
  }

  record Execute(Job job, Overlay world, Message.Calls calls, BitSet failing) implements Work {}

  record Score(Job job, Transcript transcript) implements Work {}

  /** For the judge. */
  record Grade(int id, String question) implements Signal {}
}
