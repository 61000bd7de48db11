package dev.parley.tau2;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.parley.score.Environment;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.PassingFault;
import dev.parley.tool.Tool;
import dev.parley.transcript.ChangedOutput;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import dev.parley.world.Overlay;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Recorded messages with every call run again, and our results in place of the recorded ones. */
public record Rerun(Overlay world, List<Message> messages, List<ChangedOutput> changes) {
  /** Runs the calls of a finished conversation, of any benchmark. */
  public static Rerun of(Environment environment, Task task, Overlay start, Transcript stored) {
    // The calls of a message that broke the protocol were never run.
    boolean runLast = stored.ending() != Ending.AGENT_ERROR && stored.ending() != Ending.USER_ERROR;
    return of(environment, task, start, stored.messages(), runLast);
  }

  /**
   * Runs the calls.
   *
   * @param runLast whether calls in the very last message were run
   */
  static Rerun of(
      Environment environment, Task task, Overlay start, List<Message> recorded, boolean runLast) {
    Overlay world = start;
    List<Message> messages = new ArrayList<>();
    List<ChangedOutput> changes = new ArrayList<>();
    for (int i = 0; i < recorded.size(); i++) {
      Message message = recorded.get(i);
      if (!(message instanceof Message.Result)) {
        messages.add(message);
      }
      if (message instanceof Message.Calls calls && (runLast || i < recorded.size() - 1)) {
        List<Message.Result> answers = resultsFrom(recorded, i + 1);
        for (ToolCall call : calls.calls()) {
          Message.Result theirs = take(answers, call.id());
          Execution execution =
              theirs != null && PassingFault.is(theirs) && !(environment instanceof Tau2Environment)
                  ? PassingFault.in(world)
                  : environment.execute(task, world, calls.party(), call);
          world = execution.world();
          Message.Result ours = execution.resultFor(calls.party(), call);
          if (theirs != null && differ(theirs, ours)) {
            boolean matters =
                environment
                        .tools(task, calls.party())
                        .find(call.name())
                        .filter(tool -> tool.kind() == Tool.Kind.WRITE)
                        .isPresent()
                    && !(theirs.error() && ours.error())
                    && !sameJson(theirs.content(), ours.content());
            changes.add(
                new ChangedOutput(
                    messages.size(), call, theirs.content(), ours.content(), matters));
          }
          messages.add(ours);
        }
      }
    }
    return new Rerun(world, messages, changes);
  }

  private static List<Message.Result> resultsFrom(List<Message> messages, int from) {
    return messages.subList(from, messages.size()).stream()
        .takeWhile(Message.Result.class::isInstance)
        .map(Message.Result.class::cast)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** Some providers give several calls one id, so each result answers only once. */
  private static Message.@Nullable Result take(List<Message.Result> answers, String callId) {
    for (int i = 0; i < answers.size(); i++) {
      if (answers.get(i).callId().equals(callId)) {
        return answers.remove(i);
      }
    }
    return null;
  }

  /** Where the text was not kept, only a recorded error can be contradicted. */
  private static boolean differ(Message.Result theirs, Message.Result ours) {
    return theirs.content().isEmpty()
        ? theirs.error() && !ours.error()
        : !theirs.content().equals(ours.content());
  }

  private static boolean sameJson(String a, String b) {
    try {
      return Python.equal(Json.MAPPER.readTree(a), Json.MAPPER.readTree(b));
    } catch (JsonProcessingException e) {
      return false;
    }
  }
}
