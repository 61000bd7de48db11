package dev.parley.engine.label;

import static java.util.Objects.requireNonNullElse;

import dev.parley.score.Failure;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.tool.PassingFault;
import dev.parley.tool.Tool;
import dev.parley.transcript.CallWithResult;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A transcript with each call beside its result. A task's earlier history is passed over. */
final class IndexedTranscript {
  /**
   * A tool call in the message with this index.
   *
   * @param result null if it was never run
   */
  record Call(
      int message, Party party, ToolCall request, Tool.Kind kind, Message.@Nullable Result result) {
    String name() {
      return request.name();
    }

    boolean is(Action action) {
      return action.name().equals(name()) && Json.same(action.arguments(), request.arguments());
    }

    boolean wasRejected() {
      return result != null && result.rejects();
    }

    boolean metPassingFault() {
      return PassingFault.is(result);
    }

    boolean succeeded() {
      return result != null && !result.rejects();
    }

    boolean wrote() {
      return kind == Tool.Kind.WRITE && succeeded();
    }

    /** The same for equal calls, in whatever order their keys came. */
    List<Object> identity() {
      return List.of(name(), requireNonNullElse(request.unparsed(), request.arguments()));
    }
  }

  /** Words in the message with this index. */
  record Said(int message, String text) {}

  private final TaskContext setting;
  private final List<Message> messages;
  private final int first;
  private final List<Call> calls = new ArrayList<>();

  IndexedTranscript(TaskContext setting, List<Message> messages) {
    this.setting = setting;
    this.messages = messages;
    this.first = Math.min(setting.historyLength(), messages.size());
    for (int index = first; index < messages.size(); index++) {
      Party party = messages.get(index).party();
      for (CallWithResult pair : CallWithResult.at(messages, index)) {
        ToolCall call = pair.call();
        calls.add(new Call(index, party, call, setting.kindOf(call.name()), pair.result()));
      }
    }
  }

  /** Where the agent's words are at odds with its calls, going by the stored results. */
  List<Failure> falseClaims() {
    return setting.claims().falseIn(messages, first, setting.customerContext());
  }

  TaskContext setting() {
    return setting;
  }

  Task task() {
    return setting.task();
  }

  List<Message> messages() {
    return messages;
  }

  List<Call> calls() {
    return calls;
  }

  List<Call> agentCalls() {
    return calls.stream().filter(call -> call.party() == Party.AGENT).toList();
  }

  List<Said> saidBy(Party party) {
    List<Said> said = new ArrayList<>();
    for (int index = first; index < messages.size(); index++) {
      if (messages.get(index) instanceof Message.Text text && text.party() == party) {
        said.add(new Said(index, text.text()));
      }
    }
    return said;
  }

  /** The index of the last message, if there is one. */
  List<Integer> last() {
    return messages.isEmpty() ? List.of() : List.of(messages.size() - 1);
  }

  /** The agent's last text message, which a label cites for something that never happened. */
  List<Integer> lastWords() {
    List<Said> said = saidBy(Party.AGENT);
    return said.isEmpty() ? last() : List.of(said.get(said.size() - 1).message());
  }

  /** The rejected calls to any of these tools, or else the agent's last words. */
  List<Integer> attemptsAt(Collection<String> tools) {
    List<Integer> attempts =
        calls.stream()
            .filter(call -> call.wasRejected() && tools.contains(call.name()))
            .map(Call::message)
            .toList();
    return attempts.isEmpty() ? lastWords() : attempts;
  }
}
