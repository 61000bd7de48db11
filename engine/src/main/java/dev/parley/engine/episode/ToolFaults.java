package dev.parley.engine.episode;

import dev.parley.tool.PassingFault;
import dev.parley.transcript.CallWithResult;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Digests;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Chooses which tool calls fail once. It keeps no state, so a resumed episode meets the same ones.
 */
public final class ToolFaults {
  private static final int RESOLUTION = 1_000_000;

  /**
   * The faults of a conversation so far.
   *
   * @param open by tool, those that no later call has made good
   */
  public record History(int faults, Map<String, Integer> open) {
    public static History of(List<Message> messages) {
      Map<String, Integer> open = new HashMap<>();
      int faults = 0;
      for (int index = 0; index < messages.size(); index++) {
        List<String> failed = new ArrayList<>();
        for (CallWithResult pair : CallWithResult.at(messages, index)) {
          if (PassingFault.is(pair.result())) {
            failed.add(pair.call().name());
          } else if (pair.result() != null) {
            retry(open, pair.call().name());
          }
        }
        // A call in the same message was sent before the fault was seen, so it is no retry.
        failed.forEach(tool -> open.merge(tool, 1, Integer::sum));
        faults += failed.size();
      }
      return new History(faults, Map.copyOf(open));
    }

    /** How many of the faults were followed by another call of the same tool. */
    public int retried() {
      return faults - open.values().stream().mapToInt(Integer::intValue).sum();
    }
  }

  private ToolFaults() {}

  /** The places, among the calls that are waiting, of those that fail. A retry never does. */
  public static BitSet among(Conversation conversation, String taskId, long seed) {
    BitSet failing = new BitSet();
    Double share = conversation.rules().toolFaults();
    if (share == null
        || !(conversation.next() instanceof Next.Execute waiting)
        || waiting.calls().party() != Party.AGENT) {
      return failing;
    }
    Map<String, Integer> open = new HashMap<>(History.of(conversation.messages()).open());
    List<ToolCall> calls = waiting.calls().calls();
    for (int place = 0; place < calls.size(); place++) {
      long draw =
          Digests.number(seed + " " + taskId + " " + conversation.messages().size() + " " + place);
      failing.set(
          place, !retry(open, calls.get(place).name()) && draw % RESOLUTION < share * RESOLUTION);
    }
    return failing;
  }

  private static boolean retry(Map<String, Integer> open, String tool) {
    return open.getOrDefault(tool, 0) > 0 && open.merge(tool, -1, Integer::sum) >= 0;
  }
}
