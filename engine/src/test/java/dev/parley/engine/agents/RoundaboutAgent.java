package dev.parley.engine.agents;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.domains.banking.IndianBanking;
import dev.parley.task.Action;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import dev.parley.tool.Invocation;
import dev.parley.tool.Tool;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Solves each task, never in the solution's own way. It batches reads and pads them with other ids,
 * leaves out defaults, rewords free text, takes new ids from results, and respells every value.
 */
public final class RoundaboutAgent {
  private static final Pattern HOLDING = Pattern.compile("(?:SB|CA|CARD|FD|RD|LN|POL)\\d{8,}");
  private static final Pattern NEW_REQUEST = Pattern.compile("\"request_id\":\"([^\"]+)\"");

  private RoundaboutAgent() {}

  public static ObjectNode reply(Task task, Chat chat) {
    List<Action> left = task.solution().subList(chat.callsMade(), task.solution().size());
    if (left.isEmpty()) {
      return Chat.say(
          "To sum up: " + respelled(task.criteria().facts()) + "." + Closing.of(task, chat));
    }
    Action next = left.get(0);
    String proposal =
        answersSoFar(task, chat)
            + "For step "
            + (char) ('a' + chat.callsMade())
            + ": "
            + respelled(next.terms())
            + ". All right?";
    if (!next.terms().isEmpty() && !chat.justAgreedTo(proposal)) {
      return Chat.say(proposal);
    }
    List<Action> batch = new ArrayList<>(List.of(next));
    for (Action later : left.subList(1, left.size())) {
      if (!isRead(next)
          || !isRead(later)
          || batch.stream().anyMatch(earlier -> later.after().contains(earlier.actionId()))) {
        break;
      }
      batch.add(0, later);
    }
    return chat.call(
        batch.stream()
            .map(action -> new Invocation(action.name(), arguments(action, chat)))
            .toList());
  }

  /** A customer who is still owed an answer holds off the next change. */
  private static String answersSoFar(Task task, Chat chat) {
    List<String> done =
        task.solution().stream().limit(chat.callsMade()).map(Action::actionId).toList();
    List<Fact> answers =
        task.customerScript().requests().stream()
            .takeWhile(request -> done.containsAll(request.steps()))
            .flatMap(request -> request.hear().stream())
            .toList();
    return answers.isEmpty() ? "" : "So far: " + respelled(answers) + ". ";
  }

  private static boolean isRead(Action action) {
    return IndianBanking.TOOLS.find(action.name()).orElseThrow().kind() == Tool.Kind.READ;
  }

  private static ObjectNode arguments(Action action, Chat chat) {
    JsonNode properties = chat.schemaOf(action.name()).path("properties");
    ObjectNode own = Json.object();
    action
        .arguments()
        .forEachEntry(
            (name, value) -> {
              if (!Json.same(value, properties.path(name).path("default"))) {
                own.set(name, respelled(value));
              }
            });
    Stream.of("description", "summary")
        .filter(own::has)
        .forEach(name -> own.put(name, "In other words, see the chat."));
    if (own.has("query")) {
      own.put("query", "What about " + own.get("query").asText().toUpperCase(Locale.ROOT) + "?");
    }
    if (own.has("line2")) {
      own.put(
          "line1",
          (own.get("line1").asText() + " " + own.remove("line2").asText())
              .toLowerCase(Locale.ROOT));
    }
    if (action.name().equals("get_request_status") && !action.after().isEmpty()) {
      own.put(
          "request_id",
          NEW_REQUEST.matcher(chat.text("tool")).results().findFirst().orElseThrow().group(1));
    }
    own.forEachEntry(
        (name, value) -> {
          if (name.endsWith("_ids")) {
            HOLDING
                .matcher(chat.text("system"))
                .results()
                .forEach(id -> ((ArrayNode) value).insert(0, id.group()));
          }
        });
    return own;
  }

  private static JsonNode respelled(JsonNode value) {
    if (value.isObject()) {
      ObjectNode copy = Json.object();
      value.forEachEntry((name, inner) -> copy.set(name, respelled(inner)));
      return copy;
    }
    if (!value.isNumber()) {
      return value.deepCopy();
    }
    BigDecimal number = value.decimalValue();
    return value.isIntegralNumber()
        ? Json.tree(number.setScale(1))
        : TextNode.valueOf(number.stripTrailingZeros().toPlainString());
  }

  private static String respelled(List<Fact> facts) {
    return facts.stream().map(RoundaboutAgent::respelled).collect(Collectors.joining(", and "));
  }

  private static String respelled(Fact fact) {
    String usual = fact.spoken();
    String[] words = usual.split(" ", -1);
    return switch (fact.kind()) {
      case NUMBER -> {
        BigDecimal number = new BigDecimal(usual.replaceAll("[₹,]", ""));
        yield number.remainder(BigDecimal.valueOf(1_000)).signum() == 0
            ? number.movePointLeft(5).stripTrailingZeros().toPlainString() + " lakh"
            : "Rs." + number.setScale(2);
      }
      case PERCENT -> new BigDecimal(usual.replace("%", "")).setScale(2) + " per cent";
      case DATE -> words[1].substring(0, 3) + " " + words[0] + ", " + words[2];
      case PERIOD -> "a " + words[0] + "-" + words[1].replaceAll("s$", "") + " period";
      case LAST_DIGITS -> "XXXX" + words[1];
      case TEXT -> "**" + usual.toLowerCase(Locale.ROOT) + "**";
    };
  }
}
