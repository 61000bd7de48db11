package dev.parley.tau2;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.parley.score.Environment;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.PassingFault;
import dev.parley.tool.Tool;
import dev.parley.transcript.CallWithResult;
import dev.parley.transcript.ChangedOutput;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import dev.parley.world.Overlay;
import java.util.ArrayList;
import java.util.List;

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
        for (CallWithResult pair : CallWithResult.at(recorded, i)) {
          ToolCall call = pair.call();
          Message.Result theirs = pair.result();
          Execution execution =
              PassingFault.is(theirs) && !(environment instanceof Tau2Environment)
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
