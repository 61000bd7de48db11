package dev.parley.generator.domains.travel;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.domains.travel.Travel;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.score.StrictVerdict;
import dev.parley.script.Player;
import dev.parley.task.Action;
import dev.parley.task.Task;
import dev.parley.tau2.StoredMessage;
import dev.parley.tool.Execution;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import dev.parley.world.Overlay;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A conversation that a test conducts, on a task's real tools. */
final class Chat {
  static final Dataset TRAVEL = Datasets.generate(Travel.NAME, 42);

  private static final Pattern REFERENCE = Pattern.compile("[A-Z]{2}\\d{8}");

  final List<Message> messages;
  Overlay world;

  /** Counted as the engine counts them. */
  int steps;

  private final Task task;

  Chat(Task task) {
    this.task = task;
    List<Message> history = StoredMessage.historyOf(task);
    messages = new ArrayList<>(history.isEmpty() ? List.of(Transcript.GREETING) : history);
    world = TRAVEL.environment().start(task);
  }

  /** The first task whose solution calls exactly these tools. */
  static Task solvedBy(String... tools) {
    return TRAVEL.tasksOf("base").stream()
        .filter(task -> StoredMessage.historyOf(task).isEmpty())
        .filter(task -> task.solution().stream().map(Action::name).toList().equals(List.of(tools)))
        .findFirst()
        .orElseThrow();
  }

  Chat between(Player agent, Player customer) {
    for (Party turn = Party.CUSTOMER; steps < 200; ) {
      Message next = (turn == Party.AGENT ? agent : customer).next(task, messages);
      if (next instanceof Message.Calls calls) {
        run(calls.calls().get(0));
        continue;
      }
      messages.add(next);
      steps++;
      if (StopToken.in(((Message.Text) next).text()).isPresent()) {
        break;
      }
      turn = turn.other();
    }
    return this;
  }

  /** States every term and fact, with the references that it has been shown, and gets a yes. */
  Chat agree() {
    Stream<String> facts =
        task.criteria().communicateInfo().stream().filter(REFERENCE.asMatchPredicate().negate());
    Stream<String> references =
        messages.stream()
            .filter(Message.Result.class::isInstance)
            .flatMap(result -> REFERENCE.matcher(((Message.Result) result).content()).results())
            .map(MatchResult::group)
            .distinct();
    messages.add(
        Message.agent(
            Stream.concat(facts, references)
                .collect(
                    Collectors.joining(
                        ". Please note: ", "Please note: ", ". Shall I go ahead?"))));
    messages.add(Message.customer("Yes."));
    return this;
  }

  /** Returns what the tool answered. */
  JsonNode call(String tool, ObjectNode arguments) {
    Execution done = run(ToolCall.of("call_" + messages.size(), tool, arguments));
    try {
      return Json.MAPPER.readTree(done.content());
    } catch (JsonProcessingException notJson) {
      return TextNode.valueOf(done.content());
    }
  }

  JsonNode call(Action action) {
    return call(action.name(), action.arguments());
  }

  StrictVerdict verdict() {
    return (StrictVerdict)
        TRAVEL
            .scorer()
            .score(
                task, new Transcript(messages, steps < 200 ? Ending.USER_STOP : Ending.MAX_STEPS));
  }

  private Execution run(ToolCall call) {
    Execution done = TRAVEL.environment().execute(task, world, Party.AGENT, call);
    world = done.world();
    messages.add(Message.agentCalls(List.of(call)));
    messages.add(done.resultFor(Party.AGENT, call));
    steps += 2;
    return done;
  }
}
