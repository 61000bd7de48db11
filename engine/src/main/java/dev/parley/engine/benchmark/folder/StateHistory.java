package dev.parley.engine.benchmark.folder;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.benchmark.ToolResult;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a conversation's results record of the back end's state.
 *
 * @param start null if the back end has no state hook, or was never called
 * @param end null in the same cases, and if the last read of it failed
 */
record StateHistory(
    @Nullable String conversation,
    @Nullable ObjectNode start,
    @Nullable ObjectNode end,
    boolean wrote) {
  static StateHistory of(List<ToolResult> results) {
    StateHistory history = new StateHistory(null, null, null, false);
    for (ToolResult result : results) {
      if (result.remote() != null) {
        history = history.after(result.remote());
      }
    }
    return history;
  }

  private StateHistory after(ToolResult.Remote call) {
    ObjectNode before = call.start() == null ? end : call.start();
    ObjectNode after = call.state() == null ? before : call.state();
    return new StateHistory(
        call.conversation(),
        call.start() == null ? start : call.start(),
        call.stateLost() ? null : after,
        wrote || call.write());
  }

  boolean isUntouched() {
    return !wrote && Objects.equals(start, end);
  }
}
