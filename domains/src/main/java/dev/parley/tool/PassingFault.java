package dev.parley.tool;

import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.world.Overlay;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A failure that is put in place of a tool call: it has no effect, and the call can be retried. */
public final class PassingFault {
  private static final String CONTENT =
      "{\"error_code\":\"SERVICE_UNAVAILABLE\",\"error_message\":\"The service did not respond, and nothing was changed.\",\"retriable\":true}";

  private PassingFault() {}

  /** It is not the caller's mistake, so it does not count toward the limit on tool errors. */
  public static Execution in(Overlay world) {
    return new Execution(Execution.Outcome.REFUSED, world, false, () -> CONTENT, List::of);
  }

  public static Message.Result resultFor(Party caller, ToolCall call) {
    return new Message.Result(caller, call.id(), CONTENT, false);
  }

  /** Whether this is the result of a call that was never run. */
  public static boolean is(@Nullable Message message) {
    return message instanceof Message.Result result && result.content().equals(CONTENT);
  }
}
