package dev.parley.engine.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.episode.Conversation;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.store.DataLabel;
import dev.parley.generator.text.Templates;
import dev.parley.score.Environment;
import dev.parley.script.BuiltInAgent;
import dev.parley.script.Player;
import dev.parley.task.Splits;
import dev.parley.task.Task;
import dev.parley.tau2.StoredMessage;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One domain's tasks, with all that is needed to play and score them. Safe on any thread. The
 * defaults are those of Parley's own protocol.
 */
public interface Benchmark {
  // Tasks

  List<Task> tasks();

  /** Generates no other task, where tasks are generated. */
  default Optional<Task> task(String id) {
    return tasks().stream().filter(task -> task.id().equals(id)).findFirst();
  }

  Splits splits();

  /** The tasks of one split, in the order of {@link #tasks}. */
  default List<Task> tasksOf(String split) {
    return splits().select(split, tasks());
  }

  /** The same data, with these tasks in place of those that have their ids. */
  Benchmark withTasks(String source, List<Task> replacements);

  /** The same data, with the user's tasks after its own or, if {@code alone}, in their place. */
  Benchmark withOwnTasks(String source, List<Task> own, boolean alone);

  /** Looks for faults in every task. */
  DataCheck check();

  /** Refuses, before anything is spent, a run of these tasks that could not be scored fairly. */
  void validate(List<Task> chosen, Rules rules, Consumer<String> notes);

  // Turns and prompts

  default Protocol protocol() {
    return Protocol.PARLEY;
  }

  /** The messages that a task opens with in place of the greeting; mostly none. */
  default List<Message> history(Task task) {
    return StoredMessage.historyOf(task);
  }

  String policy(Task task);

  /** A side's system prompt, where the benchmark words all of it and Parley none. */
  default Optional<String> wholePrompt(Task task, Party party) {
    return Optional.empty();
  }

  /** What the agent is shown about the signed-in customer; empty if nobody is signed in. */
  default String customerContext(Task task) {
    return "";
  }

  /** How a model is prompted as the agent. With {@code groundTruth} it is told the solution. */
  AgentMode agentMode(boolean groundTruth);

  /** The text above the task's brief in the prompt of a model that plays the customer. */
  default Function<Task, String> customerGuidelines(Templates templates) {
    String withTools = templates.render("prompts/customer.ftl", Map.of("hasTools", true));
    String without = templates.render("prompts/customer.ftl", Map.of("hasTools", false));
    return task -> tools(task, Party.CUSTOMER).specs().isEmpty() ? without : withTools;
  }

  /** A player's model, with the defaults that this benchmark gives its requests. */
  default Endpoint configured(Endpoint model) {
    return model;
  }

  // Players that need no model

  Player agent(BuiltInAgent agent, long seed);

  Player customer();

  /** Refuses tasks on which {@link #customer} would give a real agent the brief's secrets. */
  default void requireScripts(List<Task> chosen) {
    for (Task task : chosen) {
      if (task.customerScript() == null) {
        throw new BadInputException(
            "The task %s has no customer_script, so a model must play the customer: give --user-llm."
                .formatted(task.id()));
      }
    }
  }

  /** The reference agent's conversation with the built-in customer. It touches nothing real. */
  Conversation referenceConversation(Task task, Rules rules);

  // Tools and scoring

  Toolbox tools(Task task, Party party);

  /** The back end as the task's conversation finds it. */
  Backend backend(Task task);

  /** How far a conversation's writes reach. */
  enum Isolation {
    /** Each has data of its own, so a task can be played again and again. */
    OWN_DATA,
    /** Each has a process of its own, which may or may not keep its data to itself. */
    OWN_PROCESS,
    /** All share one server's data, which nothing resets. */
    SHARED
  }

  default Isolation isolation() {
    return Isolation.OWN_DATA;
  }

  /** How many conversations to hold at once, given what was asked for. Null is no preference. */
  default @Nullable Integer concurrency(@Nullable Integer asked) {
    return asked;
  }

  /** Held while conversations run. Closing the last one ends what their back ends started. */
  interface Lease extends AutoCloseable {
    @Override
    void close();
  }

  default Lease lease() {
    return () -> {};
  }

  /** Where stored calls can be run again; empty if they cannot. */
  default Optional<Environment> environment() {
    return Optional.empty();
  }

  Scoring scoring();

  /** The version of the rules that {@link #scoring} follows: the newest, unless one was chosen. */
  default int scoringVersion() {
    return 1;
  }

  /** The same data under another version of the rules. One whose rules never changed ignores it. */
  default Benchmark scoredBy(int version) {
    return this;
  }

  /** Empty if this data, or its scoring version, has no use for a reader. */
  default Optional<ChatReader> reader() {
    return Optional.empty();
  }

  // Files

  /** The label without a digest, which is quick. */
  DataLabel name();

  DataLabel label();

  /** Writes the archive that {@link BenchmarkKind#restore} reads, unless it is there. */
  void saveTo(Path archive);

  /**
   * The business's records, and the customer's, as its files hold them. None where they stay in
   * another program.
   */
  default List<JsonNode> databases() {
    return List.of();
  }
}
