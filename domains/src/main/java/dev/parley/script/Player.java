package dev.parley.script;

import dev.parley.task.Task;
import dev.parley.transcript.Message;
import java.util.List;

/** A side of the conversation played by code. Stateless, so a conversation can fork or resume. */
@FunctionalInterface
public interface Player {
  /** Its next {@link Message.Text} or {@link Message.Calls}, given the whole transcript so far. */
  Message next(Task task, List<Message> transcript);
}
