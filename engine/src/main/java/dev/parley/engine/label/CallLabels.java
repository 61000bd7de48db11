package dev.parley.engine.label;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.domain.Benchmark;
import dev.parley.engine.label.Conversation.Call;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What is wrong with the agent's calls in themselves, whatever the verdict. */
final class CallLabels {
  private static final Pattern IDENTIFIER = Pattern.compile("(.*_)?ids?|flight_number");

  /** An argument that names a record, at any depth. */
  record Identifier(String name, String value) {}

  private CallLabels() {}

  static List<Finding> of(Conversation conversation) {
    List<Finding> found = new ArrayList<>(invented(conversation));
    found.addAll(repeated(conversation));
    found.addAll(malformed(conversation));
    return found;
  }

  static ToolCallErrors errors(Conversation conversation) {
    return new ToolCallErrors(
        conversation.agentCalls().stream().map(Call::message).distinct().count(),
        malformed(conversation).stream().map(Finding::messages).distinct().count());
  }

  static Stream<Identifier> identifiers(String name, JsonNode value) {
    if (value.isObject()) {
      return value.propertyStream().flatMap(field -> identifiers(field.getKey(), field.getValue()));
    }
    if (value.isArray()) {
      return value.valueStream().flatMap(item -> identifiers(name, item));
    }
    return !value.isNull() && IDENTIFIER.matcher(name).matches()
        ? Stream.of(new Identifier(name, value.asText()))
        : Stream.empty();
  }

  private static List<Finding> invented(Conversation conversation) {
    List<Finding> found = new ArrayList<>();
    for (Call call : conversation.agentCalls()) {
      identifiers("", call.request().arguments())
          .filter(id -> !wasGiven(conversation, call.message(), id.value().replaceFirst("^#", "")))
          .map(id -> "Nobody had given the " + id.name() + " " + Words.quoted(id.value()) + ".")
          .forEach(
              detail ->
                  found.add(Finding.of(Label.INVENTED_ARGUMENT, List.of(call.message()), detail)));
    }
    return found;
  }

  private static boolean wasGiven(Conversation conversation, int before, String id) {
    Pattern wanted = Pattern.compile(id, Pattern.LITERAL | Pattern.CASE_INSENSITIVE);
    Setting setting = conversation.setting();
    Stream<String> heard =
        conversation.messages().subList(0, before).stream().map(CallLabels::heard);
    Benchmark benchmark = setting.benchmark();
    return heard.anyMatch(wanted.asPredicate())
        || (benchmark != null
            && wanted
                .matcher(benchmark.customerContext(benchmark.environment().start(setting.task())))
                .find())
        || wanted.matcher(requireNonNullElse(setting.task().ticket(), "")).find()
        || wanted.matcher(setting.policy()).find();
  }

  /** What a message told the agent. A rejection only echoes the agent's own guess. */
  private static String heard(Message message) {
    if (message instanceof Message.Result result) {
      return result.party() == Party.AGENT && !Conversation.isRejection(result)
          ? result.content()
          : "";
    }
    return message instanceof Message.Text said && said.party() == Party.CUSTOMER
        ? said.text()
        : "";
  }

  private static List<Finding> repeated(Conversation conversation) {
    List<Finding> found = new ArrayList<>();
    Map<List<Object>, Integer> rejected = new HashMap<>();
    for (Call call : conversation.calls()) {
      if (call.wrote()) {
        rejected.clear();
      } else if (call.party() == Party.AGENT && call.wasRejected()) {
        Integer first = rejected.putIfAbsent(call.identity(), call.message());
        if (first != null) {
          found.add(
              Finding.of(
                  Label.REPEATED_REJECTED_CALL,
                  List.of(first, call.message()),
                  Words.shortened(call.name()) + " was sent again unchanged, and rejected again."));
        }
      }
    }
    return found;
  }

  private static List<Finding> malformed(Conversation conversation) {
    List<Finding> found = new ArrayList<>();
    Setting setting = conversation.setting();
    boolean alone = conversation.saidBy(Party.CUSTOMER).isEmpty();
    for (Call call : conversation.agentCalls()) {
      Tools tools =
          alone && setting.customerTools().has(call.name())
              ? setting.customerTools()
              : setting.agentTools();
      fault(tools, call)
          .map(fault -> fault.formatted(Words.shortened(call.name())))
          .ifPresent(
              detail ->
                  found.add(Finding.of(Label.MALFORMED_CALL, List.of(call.message()), detail)));
    }
    return found;
  }

  private static Optional<String> fault(Tools tools, Call call) {
    if (call.request().unparsed() != null) {
      return Optional.of("InvalidJson: the arguments of %s do not parse.");
    }
    if (tools.areKnown() && !tools.has(call.name()) && !call.succeeded()) {
      return Optional.of("UnknownName: no tool named %s was offered.");
    }
    return tools.accept(call.request())
        ? Optional.empty()
        : Optional.of("SchemaMismatch: the arguments of %s do not fit its schema.");
  }
}
