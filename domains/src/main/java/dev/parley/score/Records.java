package dev.parley.score;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.score.Failure.Rule;
import dev.parley.score.Figure.Kind;
import dev.parley.score.Roles.Role;
import dev.parley.speech.Mood;
import dev.parley.speech.Phrases;
import dev.parley.speech.Words;
import dev.parley.value.Json;
import dev.parley.value.Lazy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The records in tools' results, which say whose amount each one is, and what it is called. */
final class Records {
  private static final Pattern ID = Pattern.compile("[#A-Za-z_-]{1,12}\\d{5,}");
  private static final Phrases COMPARED = Mention.WORDS.phrases("compares");
  private static final Phrases OWNER = Mention.WORDS.phrases("before an owner");
  private static final Phrases VERBS = Mention.WORDS.phrases("roles that fit many fields");
  private static final Set<Mood> AS_FACT = Set.of(Mood.FUTURE);

  /** Past this many amounts in one message, the rest are not compared. */
  private static final int MOST_COMPARED = 12;

  private static final int LONGEST_LABEL = 5;

  /**
   * One JSON object.
   *
   * @param amounts its numbers in hundredths, by the names of their fields
   */
  record Row(int message, String name, List<String> texts, Map<String, Long> amounts) {
    boolean holds(Mention mention) {
      return amounts.containsValue(mention.figure().value());
    }

    Stream<String> fieldsOf(Mention mention) {
      return amounts.entrySet().stream()
          .filter(field -> field.getValue() == mention.figure().value())
          .map(Map.Entry::getKey);
    }
  }

  private final Lazy<List<Row>> rows;

  Records(List<ReplayedCalls.Call> calls) {
    this.rows = Lazy.of(() -> read(calls));
  }

  private static List<Row> read(List<ReplayedCalls.Call> calls) {
    List<Row> rows = new ArrayList<>();
    for (ReplayedCalls.Call call : calls) {
      String output = call.output().get();
      if (output.startsWith("{") || output.startsWith("[")) {
        parse(output).ifPresent(json -> collect(json, call.message(), rows));
      }
    }
    return rows;
  }

  /** A tool may answer in plain text, which holds no records. */
  private static Optional<JsonNode> parse(String output) {
    try {
      return Optional.of(Json.MAPPER.readTree(output));
    } catch (JsonProcessingException notJson) {
      return Optional.empty();
    }
  }

  private static void collect(JsonNode node, int message, List<Row> rows) {
    List<String> texts = new ArrayList<>();
    Map<String, Long> amounts = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> field : node.properties()) {
      if (field.getValue().isNumber()) {
        amounts.put(field.getKey(), Math.round(field.getValue().doubleValue() * 100));
      } else if (field.getValue().isTextual()) {
        texts.add(field.getValue().asText());
      }
    }
    if (!amounts.isEmpty()) {
      rows.add(new Row(message, node.path("name").asText(), texts, amounts));
    }
    for (JsonNode child : node) {
      if (child.isContainerNode()) {
        collect(child, message, rows);
      }
    }
  }

  List<Row> before(Mention mention) {
    return rows.get().stream().filter(row -> row.message() < mention.message()).toList();
  }

  private List<Row> holding(Mention mention) {
    return before(mention).stream().filter(row -> row.holds(mention)).toList();
  }

  /** Fails two amounts of which each is given under the name of the other's record. */
  void checkSwaps(List<Mention> message, Findings findings) {
    List<Mention> amounts =
        message.stream()
            .filter(one -> one.figure().kind() == Kind.MONEY && !one.before().isEmpty())
            .limit(MOST_COMPARED)
            .toList();
    if (amounts.size() < 2) {
      return;
    }
    List<List<Row>> owners = amounts.stream().map(this::holding).toList();
    for (int first = 0; first < amounts.size(); first++) {
      for (int second = first + 1; second < amounts.size(); second++) {
        Mention one = amounts.get(first);
        Mention two = amounts.get(second);
        if (areSwapped(one, owners.get(first), two, owners.get(second))
            || haveEachOthersName(one, two, owners.get(first))) {
          findings.fail(
              Rule.TRUTH,
              one.message(),
              one.sentence(),
              "the records have \"%s\" and \"%s\" the other way round"
                  .formatted(one.figure().text(), two.figure().text()));
        }
      }
    }
  }

  private static boolean areSwapped(Mention one, List<Row> ones, Mention two, List<Row> twos) {
    return !ones.isEmpty()
        && !twos.isEmpty()
        && ones.stream().noneMatch(row -> row.holds(two))
        && !Collections.disjoint(fields(one, ones), fields(two, twos))
        && isGivenTo(one, twos, ones)
        && isGivenTo(two, ones, twos);
  }

  /** Of one record's interest and penalty, say, each is called by the other's field. */
  private static boolean haveEachOthersName(Mention one, Mention two, List<Row> ones) {
    List<Row> both = ones.stream().filter(row -> row.holds(two)).toList();
    return AS_FACT.containsAll(one.moods())
        && AS_FACT.containsAll(two.moods())
        && fit(one, fields(two, both)) > fit(one, fields(one, ones))
        && fit(two, fields(one, both)) > fit(two, fields(two, both));
  }

  /** The largest share of a field's words that stand just before the amount. */
  private static double fit(Mention mention, List<String> fields) {
    List<String> label = Roles.sinceComma(mention);
    List<String> last = label.subList(Math.max(0, label.size() - LONGEST_LABEL), label.size());
    // In "$5 interest and $1 penalty", the words before an amount name the one before it.
    boolean trailing =
        label.contains("and")
            || mention.figure().source().substring(mention.figure().end()).matches(" \\p{L}.*");
    return trailing
        ? 0
        : fields.stream()
            .map(field -> Words.of(field.replace('_', ' ')))
            .mapToDouble(
                name -> name.stream().filter(last::contains).count() / (double) name.size())
            .max()
            .orElse(0);
  }

  private static List<String> fields(Mention mention, List<Row> rows) {
    return rows.stream().flatMap(row -> row.fieldsOf(mention)).toList();
  }

  /** Whether the words before it name the other record, and none beside it name its own. */
  private static boolean isGivenTo(Mention mention, List<Row> other, List<Row> own) {
    List<String> tail = tail(mention);
    return names(other, own).anyMatch(name -> has(mention.before(), name))
        && names(own, other).noneMatch(name -> has(mention.before(), name) || has(tail, name))
        && AS_FACT.containsAll(mention.moods())
        && !mention.isNear(COMPARED, 6, 2);
  }

  /** The words that go on to describe it, as in "$20 for the lamp". */
  private static List<String> tail(Mention mention) {
    boolean describes = mention.precedes(OWNER);
    return describes ? mention.after().stream().limit(5).toList() : List.of();
  }

  /** The names and ids that tell these rows from the others. An id also goes by its last digits. */
  private static Stream<List<String>> names(List<Row> rows, List<Row> others) {
    return rows.stream()
        .flatMap(row -> row.texts().stream())
        .filter(
            text -> isName(text) && others.stream().noneMatch(row -> row.texts().contains(text)))
        .flatMap(
            text ->
                ID.matcher(text).matches()
                    ? Stream.of(text, text.substring(text.length() - 4))
                    : Stream.of(text))
        .map(Words::of)
        .filter(words -> !words.isEmpty());
  }

  private static boolean isName(String text) {
    return text.length() > 3 && (Character.isUpperCase(text.charAt(0)) || text.charAt(0) == '#');
  }

  private static boolean has(List<String> words, List<String> name) {
    return Collections.indexOfSubList(words, name) >= 0;
  }

  /** Whether an amount is called by the name of the field that holds the other, in their record. */
  boolean mislabels(Mention mention, Mention other) {
    if (!mention.sharesSentenceWith(other)) {
      return false;
    }
    Optional<Role> given = Roles.of(mention).filter(role -> !VERBS.has(role.name()));
    if (given.isEmpty() || Roles.of(other).equals(given) || !mention.moods().isEmpty()) {
      return false;
    }
    Role role = given.get();
    List<Row> own = holding(mention);
    // "$20 to your balance" does not call the $20 a balance.
    return mention.isNear(role.names(), 6, 0)
        && !other.isNear(role.names(), 4, 0)
        && fields(mention, own).stream().noneMatch(field -> isCalled(field, role))
        && fields(other, own).stream().anyMatch(field -> isCalled(field, role));
  }

  private static boolean isCalled(String field, Role role) {
    return role.names().foundIn(Words.of(field.replace('_', ' ')));
  }
}
