package dev.parley.engine.serve;

import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.http.WireJson;
import dev.parley.engine.report.Formats;
import dev.parley.transcript.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * Says what a deployed agent did with its first message. That is a task's own, because a made-up
 * one would show no tool call, or would cause a write that no task asked for. Use it on one event
 * loop.
 */
final class AgentProbe {
  private final AgentSettings.Protocol protocol;
  private final Consumer<String> notes;
  private boolean reported;
  private volatile boolean answered;
  private volatile boolean sawCall;

  AgentProbe(AgentSettings.Protocol protocol, Consumer<String> notes) {
    this.protocol = protocol;
    this.notes = notes;
  }

  /**
   * Whether an answer that cannot be read is taken for a wrong setting, and so stops the run. In
   * Parley's own protocol it is the agent's failure, as it is in any once an answer has been read.
   */
  boolean doubtsTheSettings() {
    return !answered && protocol != AgentSettings.Protocol.PARLEY;
  }

  /** {@code calls} are the names of the tools that it called before this outcome. */
  void saw(Outcome outcome, List<String> calls, long millis) {
    List<String> tools = new ArrayList<>(calls);
    String result;
    if (outcome instanceof Outcome.Answer answer) {
      answered = true;
      if (answer.message() instanceof Message.Calls wanted) {
        wanted.calls().forEach(call -> tools.add(call.name()));
      }
      result =
          answer.message() instanceof Message.Text said
              ? "It said: \"" + WireJson.excerpt(said.text(), 100) + "\""
              : "Its answer asks Parley to make the calls.";
    } else {
      result = ((Outcome.Unusable) outcome).detail();
    }
    sawCall |= !tools.isEmpty();
    if (!reported) {
      reported = true;
      notes.accept(
          "Probe: by the %s protocol, the agent took %s over its first message, and called %s. %s"
              .formatted(
                  protocol.name().toLowerCase(Locale.ROOT),
                  Formats.millis(millis),
                  tools.isEmpty() ? "no tool" : Formats.firstOf(tools, 5),
                  result));
    }
  }

  /** For the end of the run. Safe on any thread. */
  void warnIfNoCallWasSeen() {
    if (answered && !sawCall) {
      notes.accept(
          "Parley saw no tool call in any conversation, so no task that needs one could pass. If the agent did call tools, point it at Parley's MCP address (--mcp-port), or have it list its calls (--agent-calls).");
    }
  }
}
