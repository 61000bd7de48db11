package dev.parley.score.conclusion;

import dev.parley.task.Conclusion;
import java.util.List;
import java.util.Optional;

/** Listens for one conclusion. */
public sealed interface Listener permits Refusals, Comparisons, States {
  static Listener of(Conclusion conclusion) {
    return switch (conclusion.kind()) {
      case POSSIBLE -> new Refusals(conclusion);
      case ABOVE, ENOUGH -> new Comparisons(conclusion);
      case STATE -> new States(conclusion);
    };
  }

  /** False if the message is plainly about something else. */
  default boolean concerns(String message) {
    return true;
  }

  /** Each answer that the statement gives. */
  List<Reading> read(Statement statement);

  /** A statement of this message that gives no answer, and may yet be meant as the true one. */
  Optional<Statement> hint(List<Statement> message);
}
