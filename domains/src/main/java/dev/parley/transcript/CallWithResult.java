package dev.parley.transcript;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tool call in a transcript, paired with its result.
 *
 * @param result null if the transcript holds none
 * @param resultIndex the index of the message that is the result
 */
public record CallWithResult(
    ToolCall call, Message.@Nullable Result result, @Nullable Integer resultIndex) {

  /**
   * The calls of the message at {@code index}, if it has any. Each takes the first result with its
   * id among those that follow. Some providers repeat an id, so a result answers only one call.
   */
  public static List<CallWithResult> at(List<Message> messages, int index) {
    if (!(messages.get(index) instanceof Message.Calls batch)) {
      return List.of();
    }
    BitSet taken = new BitSet();
    List<CallWithResult> pairs = new ArrayList<>();
    for (ToolCall call : batch.calls()) {
      pairs.add(paired(call, messages, index, taken));
    }
    return pairs;
  }

  private static CallWithResult paired(
      ToolCall call, List<Message> messages, int index, BitSet taken) {
    for (int next = index + 1;
        next < messages.size() && messages.get(next) instanceof Message.Result result;
        next++) {
      if (result.callId().equals(call.id()) && !taken.get(next)) {
        taken.set(next);
        return new CallWithResult(call, result, next);
      }
    }
    return new CallWithResult(call, null, null);
  }
}
