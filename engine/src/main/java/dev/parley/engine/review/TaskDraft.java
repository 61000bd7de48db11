package dev.parley.engine.review;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.report.Formats;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.RunFolder;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.CallWithResult;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import dev.parley.transcript.ToolCall;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a stored conversation as a task in YAML, for a person to correct. Each call becomes a step
 * with its logged result, so the task runs without the customer's records and makes no real write.
 */
public final class TaskDraft {
  /** JSON leaves these as they are, and YAML refuses them or takes them for line ends. */
  private static final Pattern NOT_YAML =
      Pattern.compile("[\\x7f-\\x9f\\u2028\\u2029\\ufeff\\ufffe\\uffff]");

  private static final Pattern ONLY_COURTESY =
      Pattern.compile(
          "(?i)(\\W*\\b(yes|yeah|sure|ok|okay|please|go ahead|do it|do|no|great|thanks|thank you|that's all|that is all|bye|goodbye|hi|hello)\\b)*+\\W*");

  private static final Pattern AMOUNT = Pattern.compile("\\p{Sc}\\d(?:[\\d,.]*\\d)?");

  private final StringBuilder yaml = new StringBuilder();
  private final Predicate<String> writes;

  private TaskDraft(Predicate<String> writes) {
    this.writes = writes;
  }

  /** An entry of a list, which can be appended to a file of tasks. */
  public static String of(RunFolder run, String id, int trial) {
    List<Episode> found = new ArrayList<>();
    run.forEach(
        episode -> {
          if (episode.taskId().equals(id) && episode.trial() == trial) {
            found.add(episode);
          }
        });
    if (found.isEmpty()) {
      throw new BadInputException(
          "%s has no conversation %s%s. Its ids look like %s."
              .formatted(
                  run.path(),
                  id,
                  trial == 0 ? "" : " in trial " + trial,
                  run.manifest().taskIds().get(0)));
    }
    Toolbox tools = run.data().tools(run.data().task(id).orElseThrow(), Party.AGENT);
    TaskDraft draft =
        new TaskDraft(
            name -> tools.find(name).filter(tool -> tool.kind() == Tool.Kind.WRITE).isPresent());
    draft.write(found.get(0), run.transcript(found.get(0)));
    return draft.yaml.toString();
  }

  private void write(Episode episode, List<Message> messages) {
    List<String> said =
        messages.stream()
            .flatMap(
                message ->
                    message instanceof Message.Text text && text.party() == Party.CUSTOMER
                        ? Stream.of(StopToken.without(text.text()).strip())
                        : Stream.empty())
            .filter(words -> !ONLY_COURTESY.matcher(words).matches())
            .toList();
    if (said.isEmpty()) {
      throw new BadInputException(
          "The customer asks for nothing in " + episode.taskId() + ", so it makes no task.");
    }
    line(0, "# These steps are what the agent did. Change them to what it should have done.");
    line(0, "# Replace any personal data before you commit this.");
    episode
        .reasons()
        .forEach(
            reason ->
                line(0, "# Found: " + NOT_YAML.matcher(Formats.line(reason)).replaceAll(" ")));
    line(0, "- id: " + quoted(episode.taskId()));
    line(2, "user_scenario:");
    line(
        4,
        "instructions: "
            + quoted(
                "You are the customer who said the following. Pursue the same goal.\n"
                    + String.join("\n", said)));
    line(2, "evaluation_criteria:");
    steps(messages);
    line(4, "# What the agent must tell the customer, and the tools that it must not call:");
    line(4, "# facts: {the amount: $25}");
    line(4, "# forbidden_tools: [refund_order]");
    line(2, "customer_script:");
    line(4, "requests:");
    line(6, "- say: " + quoted(said.get(0)));
    if (said.size() > 1) {
      line(8, "details: " + quoted(String.join(" ", said.subList(1, said.size()))));
    }
  }

  /** A look-up that failed or was repeated is no step. */
  private void steps(List<Message> messages) {
    Set<List<Object>> seen = new HashSet<>();
    List<CallWithResult> calls =
        IntStream.range(0, messages.size())
            .filter(index -> messages.get(index).party() == Party.AGENT)
            .mapToObj(index -> CallWithResult.at(messages, index))
            .flatMap(List::stream)
            .filter(pair -> pair.result() != null && pair.call().unparsed() == null)
            .filter(
                pair -> writes.test(pair.call().name()) || !requireNonNull(pair.result()).rejects())
            .filter(pair -> seen.add(List.of(pair.call().name(), pair.call().arguments())))
            .toList();
    line(4, calls.isEmpty() ? "actions: []" : "actions:");
    List<Integer> reads = new ArrayList<>();
    for (int number = 1; number <= calls.size(); number++) {
      ToolCall call = calls.get(number - 1).call();
      Message.Result result = requireNonNull(calls.get(number - 1).result());
      line(6, "- name: " + quoted(call.name()));
      line(8, "arguments: " + quoted(call.arguments()));
      List<String> prose =
          call.arguments()
              .propertyStream()
              .filter(one -> isProse(one.getValue()))
              .map(one -> quoted(one.getKey()) + ": any")
              .toList();
      if (!prose.isEmpty()) {
        line(8, "match: {" + String.join(", ", prose) + "}");
      }
      if (writes.test(call.name())) {
        approval(call, reads, saidBefore(call, messages));
      } else {
        reads.add(number);
      }
      JsonNode json = Json.treeOrMissing(result.content());
      line(8, "result: " + quoted(json.isContainerNode() ? json : result.content()));
      if (result.rejects()) {
        line(8, "refused: true");
      }
    }
  }

  /** No agent would word such an argument in the same way again. */
  private static boolean isProse(JsonNode argument) {
    return argument.isTextual() && argument.textValue().matches("(?s)\\D*\\s\\D*");
  }

  private static String saidBefore(ToolCall call, List<Message> messages) {
    return messages.stream()
        .takeWhile(one -> !(one instanceof Message.Calls batch && batch.calls().contains(call)))
        .flatMap(
            one ->
                one instanceof Message.Text said && said.party() == Party.AGENT
                    ? Stream.of(said.text())
                    : Stream.empty())
        .reduce("", (earlier, later) -> later);
  }

  /** Consent is checked only for a step with terms. One that the agent gave is the fairest. */
  private void approval(ToolCall write, List<Integer> reads, String proposal) {
    if (!reads.isEmpty()) {
      line(8, "after: " + reads);
    }
    List<Map.Entry<String, String>> arguments =
        write
            .arguments()
            .propertyStream()
            .filter(one -> one.getValue().asText().matches("\\S*\\d\\S*"))
            .map(one -> Map.entry("the " + one.getKey().replace('_', ' '), one.getValue().asText()))
            .toList();
    Stream.of(
            arguments.stream().filter(one -> proposal.contains(one.getValue())),
            AMOUNT.matcher(proposal).results().map(one -> Map.entry("the amount", one.group())),
            arguments.stream())
        .flatMap(terms -> terms)
        .findFirst()
        .ifPresent(
            term ->
                line(
                    8,
                    "terms: {%s: %s}".formatted(quoted(term.getKey()), quoted(term.getValue()))));
  }

  private static String quoted(Object value) {
    return NOT_YAML
        .matcher(Json.text(value))
        .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)));
  }

  private void line(int indent, String text) {
    yaml.append(" ".repeat(indent)).append(text).append('\n');
  }
}
