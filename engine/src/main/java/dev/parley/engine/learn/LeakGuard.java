package dev.parley.engine.learn;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import dev.parley.value.Json;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds in a rule what belongs to one task: a record's id, a person's name or address, or an
 * answer. Spacing, letter case, punctuation and the grouping of digits make no difference.
 */
public final class LeakGuard {
  private static final int SHORTEST = 4;
  private static final int MOST_WORDS = 12;
  private static final Pattern WORD =
      Pattern.compile("\\d+(?:\\.\\d+)?(?![\\p{L}\\d])|[\\p{L}\\d]+");
  private static final Pattern NUMBER_TRIMMINGS =
      Pattern.compile(
          "(?<=\\d),(?=\\d\\d)|(?<=\\d)\\.0+(?!\\d)|(?<=\\.\\d)0(?!\\d)|(?<=\\b[Rr]s|INR)(?=\\d)");
  private static final Pattern ID_FIELD =
      Pattern.compile("(.*_)?(ids?|number|reference|phone|mobile)");
  private static final Pattern ID = Pattern.compile("\\S*\\d\\S*|[A-Z]{5,}");
  private static final Pattern PERSON_FIELD =
      Pattern.compile("email|dob|date_of_birth|mobile|relation(ship)?");

  /** By their words in lower case, with what each is. */
  private final Map<String, String> phrases = new HashMap<>();

  /** A first or last name alone counts only with its capital, as it may be an ordinary word. */
  private final Set<String> names = new HashSet<>();

  private final String publicWords;

  /**
   * Collects what must not leak.
   *
   * @param wordAnswers whether to include required strings that have no digit, such as "pending"
   */
  public LeakGuard(Benchmark data, List<Task> tasks, boolean wordAnswers) {
    data.databases().forEach(database -> collect("", database));
    for (Task task : tasks) {
      add(task.id(), "a task's id");
      if (task.initialState() != null) {
        collect("", Json.tree(task.initialState()));
      }
      task.solution().forEach(action -> collect("", action.arguments()));
      answers(task)
          .filter(answer -> wordAnswers || answer.chars().anyMatch(Character::isDigit))
          .forEach(this::addAnswer);
    }
    publicWords =
        data.tasks().stream()
            .map(data::policy)
            .distinct()
            .map(policy -> " " + phrase(policy) + " ")
            .collect(Collectors.joining());
  }

  private static Stream<String> answers(Task task) {
    Stream<Fact> facts =
        Stream.concat(
            task.criteria().facts().stream(),
            task.solution().stream().flatMap(action -> action.terms().stream()));
    return Stream.concat(
        Stream.ofNullable(task.criteria().communicateInfo()).flatMap(List::stream),
        facts.flatMap(fact -> fact.anyOf().stream()));
  }

  private void addAnswer(String answer) {
    if (answer.length() >= SHORTEST) {
      String words = phrase(answer);
      // "7.25%" is known by its figure alone. "$100" is not, as 100 may be anything.
      add(words, "an answer");
      words(words).stream()
          .filter(word -> Character.isDigit(word.charAt(0)))
          .forEach(figure -> add(figure, "an answer"));
    }
  }

  private void collect(String field, JsonNode node) {
    if (node.isTextual()) {
      String value = node.textValue();
      if (field.contains("email")) {
        add(value, "an email address");
      } else if (ID_FIELD.matcher(field).matches() && ID.matcher(value).matches()) {
        add(value, "a record's id");
      }
    } else if (node.isArray()) {
      node.forEach(item -> collect(field, item));
    } else {
      person(node);
      node.forEachEntry(
          (name, value) -> {
            if (value.isObject()
                && ID.matcher(name).matches()
                && !name.matches("\\d{4}-\\d\\d-\\d\\d")) {
              add(name, "a record's id");
            }
            collect(name, value);
          });
    }
  }

  private void person(JsonNode row) {
    String name =
        (row.path("first_name").asText("") + " " + row.path("last_name").asText("")).strip();
    if (name.isEmpty()
        && row.propertyStream().anyMatch(field -> PERSON_FIELD.matcher(field.getKey()).matches())) {
      name = row.path("full_name").asText(row.path("name").asText(""));
    }
    List<String> parts = words(name);
    if (parts.size() > 1) {
      add(name, "a person's name");
    }
    parts.stream().filter(part -> part.length() >= SHORTEST - 1).forEach(names::add);
  }

  private void add(String secret, String kind) {
    String words = phrase(secret);
    if (words.length() >= SHORTEST) {
      phrases.putIfAbsent(words, kind);
    }
  }

  /** What the text gives away, in words. Nothing that the policy itself holds counts. */
  public Optional<String> leakIn(String text) {
    List<String> words = words(text);
    for (int first = 0; first < words.size(); first++) {
      for (int end = Math.min(words.size(), first + MOST_WORDS); end > first; end--) {
        String written = String.join(" ", words.subList(first, end));
        String lower = written.toLowerCase(Locale.ROOT);
        String kind =
            end == first + 1 && names.contains(written) ? "a person's name" : phrases.get(lower);
        if (kind != null && !publicWords.contains(" " + lower + " ")) {
          return Optional.of(kind + " (" + written + ")");
        }
      }
    }
    return Optional.empty();
  }

  private static String phrase(String text) {
    return String.join(" ", words(text)).toLowerCase(Locale.ROOT);
  }

  private static List<String> words(String text) {
    String plain =
        NUMBER_TRIMMINGS
            .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
            .replaceAll(trimming -> trimming.group().isEmpty() ? " " : "");
    return WORD.matcher(plain).results().map(MatchResult::group).toList();
  }
}
