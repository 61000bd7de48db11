package dev.parley.engine.label;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.label.IndexedTranscript.Call;
import dev.parley.engine.model.UnparsedCalls;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What is wrong with the agent's calls in themselves, whatever the verdict. */
final class CallLabels {
  private static final Pattern IDENTIFIER = Pattern.compile("(.*_)?ids?|flight_number");
  private static final Pattern HASH = Pattern.compile("^#");
  private static final Pattern PREFIX = Pattern.compile("^#?(\\p{L}(?=\\d{6}))?");

  /** An argument that names a record, at any depth. */
  private record Identifier(String name, String value) {}

  private CallLabels() {}

  static List<Finding> of(IndexedTranscript conversation) {
    List<Finding> found = new ArrayList<>();
    // For an unknown domain, we cannot tell what the prompt said about the customer.
    if (conversation.setting().agentTools().areKnown()) {
      found.addAll(invented(conversation));
    }
    found.addAll(repeated(conversation));
    for (IndexedTranscript.Said said : conversation.saidBy(Party.AGENT)) {
      if (UnparsedCalls.isIn(conversation.messages().get(said.message()))) {
        found.add(
            Finding.of(
                Label.UNPARSED_CALL,
                List.of(said.message()),
                "The call came as text, so it was not run. Check the server's tool-call parser."));
      }
    }
    found.addAll(malformed(conversation));
    return found;
  }

  static ToolCallErrors errors(IndexedTranscript conversation) {
    return new ToolCallErrors(
        conversation.agentCalls().stream().map(Call::message).distinct().count(),
        malformed(conversation).stream().map(Finding::messages).distinct().count());
  }

  private static Stream<Identifier> identifiers(String name, JsonNode value) {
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

  private static List<Finding> invented(IndexedTranscript conversation) {
    List<Finding> found = new ArrayList<>();
    for (Call call : conversation.agentCalls()) {
      identifiers("", call.request().arguments())
          .filter(id -> !wasGiven(conversation, call.message(), core(id.value(), call)))
          .map(id -> "Nobody had given the " + id.name() + " " + LooseText.quoted(id.value()) + ".")
          .forEach(
              detail ->
                  found.add(Finding.of(Label.INVENTED_ARGUMENT, List.of(call.message()), detail)));
    }
    return found;
  }

  /** A customer may give only the digits of "#W9502127". If the call worked, that was enough. */
  private static String core(String id, Call call) {
    return (call.succeeded() ? PREFIX : HASH).matcher(id).replaceFirst("");
  }

  private static boolean wasGiven(IndexedTranscript conversation, int before, String id) {
    Predicate<String> holdsIt =
        text ->
            text.contains(id)
                || text.toLowerCase(Locale.ROOT).contains(id.toLowerCase(Locale.ROOT));
    TaskContext setting = conversation.setting();
    return holdsIt.test(setting.customerContext())
        || conversation.messages().subList(0, before).stream()
            .map(CallLabels::heard)
            .anyMatch(holdsIt)
        || holdsIt.test(requireNonNullElse(setting.task().ticket(), ""))
        || holdsIt.test(setting.policy());
  }

  /**
   * The information that a message gave the agent. A rejected call gives none, as its error only
   * repeats the arguments.
   */
  private static String heard(Message message) {
    if (message instanceof Message.Result result) {
      return result.party() == Party.AGENT && !result.rejects() ? result.content() : "";
    }
    return message instanceof Message.Text said && said.party() == Party.CUSTOMER
        ? said.text()
        : "";
  }

  private static List<Finding> repeated(IndexedTranscript conversation) {
    List<Finding> found = new ArrayList<>();
    Map<List<Object>, Integer> rejected = new HashMap<>();
    for (Call call : conversation.calls()) {
      if (call.wrote()) {
        rejected.clear();
      } else if (call.party() == Party.AGENT && call.wasRejected() && !call.metPassingFault()) {
        Integer first = rejected.putIfAbsent(call.identity(), call.message());
        if (first != null) {
          found.add(
              Finding.of(
                  Label.REPEATED_REJECTED_CALL,
                  List.of(first, call.message()),
                  LooseText.shortened(call.name())
                      + " was sent again unchanged, and rejected again."));
        }
      }
    }
    return found;
  }

  private static List<Finding> malformed(IndexedTranscript conversation) {
    List<Finding> found = new ArrayList<>();
    TaskContext setting = conversation.setting();
    boolean alone = conversation.saidBy(Party.CUSTOMER).isEmpty();
    for (Call call : conversation.agentCalls()) {
      ToolCatalog tools =
          alone && setting.customerTools().has(call.name())
              ? setting.customerTools()
              : setting.agentTools();
      fault(tools, call)
          .map(fault -> fault.formatted(LooseText.shortened(call.name())))
          .ifPresent(
              detail ->
                  found.add(Finding.of(Label.MALFORMED_CALL, List.of(call.message()), detail)));
    }
    return found;
  }

  private static Optional<String> fault(ToolCatalog tools, Call call) {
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
