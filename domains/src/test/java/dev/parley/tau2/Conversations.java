package dev.parley.tau2;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.script.Player;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import dev.parley.world.Overlay;
import dev.parley.world.Schema;
import dev.parley.world.Table;
import dev.parley.world.World;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Drives players and tools for tests, and reads JSON that is written with single quotes. */
public final class Conversations {
  private Conversations() {}

  public static ObjectNode json(String text) {
    try {
      return (ObjectNode)
          Json.MAPPER.reader().with(JsonReadFeature.ALLOW_SINGLE_QUOTES).readTree(text);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static ToolCall call(String name, String arguments) {
    return ToolCall.of("c", name, json(arguments));
  }

  /** A task with these further fields. */
  public static Task task(String fields) {
    ObjectNode task = json("{'id': 't', 'user_scenario': {'instructions': 'Ask for help.'}}");
    return JsonInput.convert("test", task.setAll(json(fields)), Task.class);
  }

  /** A data folder with one domain, no tasks and these further files. */
  public static Map<String, byte[]> dataFolder(String domain, Map<String, String> files) {
    Map<String, String> texts =
        new HashMap<>(
            Map.of("tasks.json", "[]", "split_tasks.json", "{}", "policy.md", "Be fair.\n"));
    texts.putAll(files);
    Map<String, byte[]> folder = new HashMap<>();
    texts.forEach(
        (name, text) -> folder.put(DataFiles.inDomain(domain, name), text.getBytes(UTF_8)));
    folder.put("tau2/user_simulator/simulation_guidelines.md", "Talk.\n".getBytes(UTF_8));
    folder.put(
        "tau2/user_simulator/simulation_guidelines_tools.md", "Talk and act.\n".getBytes(UTF_8));
    return folder;
  }

  /** The schema's tables as a db.json. */
  public static String database(Schema schema, World world) {
    ObjectNode db = Json.object();
    schema.tables().stream()
        .filter(table -> !table.single())
        .forEach(table -> addRows(db, table, world));
    return db.toString();
  }

  private static <R extends Record> void addRows(ObjectNode db, Table<R> table, World world) {
    world
        .all(table)
        .forEach(row -> db.withObjectProperty(table.name()).set(table.keyOf(row), Json.tree(row)));
  }

  public static Transcript play(Tau2Data benchmark, Task task, Player agent) {
    List<Message> messages =
        new ArrayList<>(benchmark.solo() ? List.of() : List.of(Transcript.GREETING));
    Overlay world = benchmark.environment().start(task);
    Party turn = benchmark.solo() ? Party.AGENT : Party.CUSTOMER;
    while (messages.size() < 200) {
      Message reply = (turn == Party.AGENT ? agent : Tau2Players.customer()).next(task, messages);
      Optional<Message.Text> stop = Solo.stopIn(reply);
      messages.add(stop.isPresent() ? stop.get() : reply);
      if (stop.isPresent()) {
        return new Transcript(messages, Ending.AGENT_STOP);
      }
      if (reply instanceof Message.Calls calls) {
        for (ToolCall call : calls.calls()) {
          Execution execution = benchmark.environment().execute(task, world, turn, call);
          world = execution.world();
          messages.add(execution.resultFor(turn, call));
        }
      } else if (turn == Party.CUSTOMER
          && StopToken.in(((Message.Text) reply).text()).isPresent()) {
        return new Transcript(messages, Ending.USER_STOP);
      } else {
        turn = turn.other();
      }
    }
    return new Transcript(messages, Ending.MAX_STEPS);
  }
}
