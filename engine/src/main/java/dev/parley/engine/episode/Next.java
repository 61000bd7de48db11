package dev.parley.engine.episode;

import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import org.jspecify.annotations.Nullable;

/** What a conversation is waiting for. */
public sealed interface Next {
  /** A reply from this party. */
  record Speak(Party party) implements Next {}

  /** The results of these calls. */
  record Execute(Message.Calls calls) implements Next {}

  /**
   * Nothing: it is over.
   *
   * @param cause what went wrong, where the ending alone does not say
   */
  record End(Ending ending, @Nullable String cause) implements Next {
    static End of(Ending ending) {
      return new End(ending, null);
    }
  }
}
