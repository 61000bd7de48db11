package dev.parley.score;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * T1-Bench's metrics, which compare an agent's calls with one fixed list. They keep that
 * benchmark's quirks on purpose, such as greedy pairing, and never decide a reward.
 *
 * @param tools the names called, as a multiset
 * @param sameSequence whether the names are the same, in the same order
 * @param parameters the arguments of paired calls
 * @param fullCalls how many gold calls had every argument matched
 * @param exactOutputs how many gold outputs some call of the agent also gave
 */
record CallMetrics(
    Overlap tools, boolean sameSequence, Overlap parameters, int fullCalls, int exactOutputs) {
  private static final String HANDLE = "cache_key";
  private static final String IGNORED = "reason";
  private static final List<String> NOT_OUTPUT = List.of("query_summary", "reason_logged", HANDLE);
  private static final Pattern PUNCTUATION = Pattern.compile("(?U)[^\\w\\s]");

  /** A call and what it answered. */
  record Made(String name, ObjectNode arguments, String output) {}

  /** The counts behind a precision and a recall. */
  record Overlap(int matched, int predicted, int expected) {
    Stream<Breakdown.Share> figures(String of) {
      return Stream.of(
          new Breakdown.Share(of + " precision", ratio(matched, predicted)),
          new Breakdown.Share(of + " recall", ratio(matched, expected)),
          new Breakdown.Share(of + " F1", ratio(2 * matched, predicted + expected)));
    }
  }

  static CallMetrics of(List<Made> gold, List<Made> agent) {
    List<Made> unused = new ArrayList<>(agent);
    int paired = 0;
    int matched = 0;
    int predicted = 0;
    int expected = 0;
    int full = 0;
    for (Made wanted : gold) {
      int count = (int) compared(wanted).count();
      expected += count;
      int best = bestFor(wanted, unused);
      if (best >= 0) {
        Made partner = unused.remove(best);
        int agreed = agreeing(wanted, partner);
        paired++;
        matched += agreed;
        full += agreed == count ? 1 : 0;
        predicted +=
            (int)
                compared(partner)
                    .filter(
                        name ->
                            wanted.arguments().has(name)
                                || !isEmpty(partner.arguments().path(name)))
                    .count();
      }
    }
    List<JsonNode> outputs = agent.stream().map(CallMetrics::outputOf).toList();
    return new CallMetrics(
        new Overlap(paired, agent.size(), gold.size()),
        namesOf(gold).equals(namesOf(agent)),
        new Overlap(matched, predicted, expected),
        full,
        (int) gold.stream().map(CallMetrics::outputOf).filter(outputs::contains).count());
  }

  /** Every gold call, argument and output was matched. Extra calls and order play no part. */
  boolean passed() {
    return tools.expected() > 0
        && tools.matched() == tools.expected()
        && parameters.matched() == parameters.expected()
        && exactOutputs == tools.expected();
  }

  List<Breakdown.Share> figures() {
    List<Breakdown.Share> all = new ArrayList<>(tools.figures("tool").toList());
    all.add(new Breakdown.Share("tool accuracy", sameSequence ? 1 : 0));
    all.addAll(parameters.figures("parameter").toList());
    all.add(new Breakdown.Share("parameter accuracy", ratio(fullCalls, tools.expected())));
    all.add(new Breakdown.Share("output exact match", ratio(exactOutputs, tools.expected())));
    return all;
  }

  /** To four decimal places, and 0 if there is no whole. */
  static double ratio(int part, int whole) {
    return whole == 0 ? 0 : Math.round(10_000.0 * part / whole) / 10_000.0;
  }

  /** Equality as T1-Bench has it: without case, punctuation or the order of a list. */
  static boolean same(JsonNode a, JsonNode b) {
    return normalised(a).equals(normalised(b));
  }

  private static int bestFor(Made wanted, List<Made> unused) {
    int best = -1;
    int most = -1;
    for (int i = 0; i < unused.size(); i++) {
      int agreed =
          unused.get(i).name().equals(wanted.name()) ? agreeing(wanted, unused.get(i)) : -1;
      if (agreed > most) {
        best = i;
        most = agreed;
      }
    }
    return best;
  }

  /** Any handle matches any other, as ours are not numbered like T1-Bench's. */
  private static int agreeing(Made wanted, Made made) {
    return (int)
        compared(wanted)
            .filter(made.arguments()::has)
            .filter(
                name ->
                    name.equals(HANDLE)
                        || same(wanted.arguments().path(name), made.arguments().path(name)))
            .count();
  }

  private static Stream<String> compared(Made call) {
    return call.arguments()
        .propertyStream()
        .map(Map.Entry::getKey)
        .filter(name -> !name.equals(IGNORED));
  }

  private static boolean isEmpty(JsonNode value) {
    return value.isContainerNode() ? value.isEmpty() : value.isNull() || value.asText().isBlank();
  }

  private static String normalised(JsonNode value) {
    if (value.isArray()) {
      List<String> items = value.valueStream().map(CallMetrics::normalised).sorted().toList();
      return items.size() == 1 ? items.get(0) : items.toString();
    }
    if (value.isObject()) {
      Map<String, String> fields = new TreeMap<>();
      value.forEachEntry((name, inner) -> fields.put(name, normalised(inner)));
      return fields.toString();
    }
    if (value.isNumber()) {
      return value.decimalValue().stripTrailingZeros().toString();
    }
    String text = value.asText().strip().toLowerCase(Locale.ROOT);
    return !value.isTextual() || text.equals("true") || text.equals("false")
        ? text
        : '"' + PUNCTUATION.matcher(text).replaceAll("") + '"';
  }

  private static JsonNode outputOf(Made call) {
    try {
      JsonNode output = Json.MAPPER.readTree(call.output());
      return output instanceof ObjectNode object ? object.remove(NOT_OUTPUT) : output;
    } catch (JsonProcessingException notJson) {
      return TextNode.valueOf(call.output());
    }
  }

  private static List<String> namesOf(List<Made> calls) {
    return calls.stream().map(Made::name).toList();
  }
}
