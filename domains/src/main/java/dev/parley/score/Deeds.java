package dev.parley.score;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.speech.Act;
import dev.parley.speech.Phrases;
import dev.parley.speech.Words;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import dev.parley.value.Lazy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What had been done and shown by the time of one message. */
final class Deeds {
  private static final Pattern ID =
      Pattern.compile(
          "(?=[A-Z\\d])(?:\\b(?:[A-Z]+-?\\d{4,}|(?=\\d*[A-Z])[A-Z\\d]{6})\\b|(?<=\")\\d{6,}(?=\"))");
  private static final Pattern NAME =
      Pattern.compile("^\\{[^{\\[]*\"(?:name|payee)\": ?\"([^\"]+)\"");
  private static final Pattern ANY_NAME = Pattern.compile("\"name\": ?\"([^\"]+)\"");

  /** A field such as "matured": false shows no such state. */
  private static final Pattern UNSET = Pattern.compile("\"\\w+\": ?(false|null)");

  private static final Pattern HOLDING = Pattern.compile("[A-Z]-?\\d{4}");
  private static final Pattern NUMBERED = Pattern.compile("([a-z-]*)\\d{4,}");
  private static final Pattern LAST_DIGITS = Pattern.compile("x*(\\d{4,})");

  /** The number of a cheque or the end of a card, and not a year. */
  private static final Pattern NUMBER = Pattern.compile("(?!20\\d\\d$)\\d{4,}");

  /** Of a booking code, the one kind of id that need not end in a number. */
  private static final int CODE_LENGTH = 6;

  /** One call, with the acts that its tool declares for it. */
  static final class Deed {
    final int message;
    final Party party;
    final String tool;
    final Tool.Kind kind;
    final List<Act> acts;
    final boolean succeeded;
    final JsonNode argumentTree;
    private final Lazy<String> arguments;
    private final Supplier<String> result;
    private final Lazy<String> text = Lazy.of(this::written);
    private final Lazy<List<String>> ids = Lazy.of(() -> idsIn(text()));
    private final Lazy<JsonNode> json = Lazy.of(this::parsed);
    private final Lazy<List<NamedThings.Thing>> things = Lazy.of(() -> NamedThings.in(json()));

    Deed(
        int message,
        Party party,
        String name,
        Tool.Kind kind,
        List<Act> declared,
        JsonNode arguments,
        boolean succeeded,
        Supplier<String> result) {
      this.message = message;
      this.party = party;
      this.tool = name;
      this.kind = kind;
      this.argumentTree = arguments;
      this.arguments = Lazy.of(arguments::toString);
      this.acts = declared.stream().filter(act -> act.appliesTo(arguments())).toList();
      this.succeeded = succeeded;
      this.result = result;
    }

    String arguments() {
      return arguments.get();
    }

    String output() {
      return result.get();
    }

    /** Its result, which is a missing node if that is not JSON. */
    JsonNode json() {
      return json.get();
    }

    List<NamedThings.Thing> things() {
      return things.get();
    }

    private JsonNode parsed() {
      try {
        return Json.MAPPER.readTree(output());
      } catch (JsonProcessingException notJson) {
        return Json.MAPPER.missingNode();
      }
    }

    /** Its arguments, and its result on the next line. */
    String text() {
      return text.get();
    }

    private String written() {
      return arguments() + "\n" + output();
    }

    List<String> ids() {
      return ids.get();
    }

    boolean mentions(String id) {
      return text().toLowerCase(Locale.ROOT).contains(id);
    }

    /** The name of what it acted on, such as a hotel or a payee, if its result gives just one. */
    List<String> nameWords() {
      var name = NAME.matcher(output());
      return name.find() ? Words.of(name.group(1)) : List.of();
    }

    List<String> wordsOfAllNames() {
      return ANY_NAME
          .matcher(output())
          .results()
          .flatMap(name -> Words.of(name.group(1)).stream())
          .toList();
    }

    /** Whether its result says of these, as of a cheque that was paid, that it cannot act. */
    boolean refuses(List<String> ids) {
      List<String> objects = new ArrayList<>();
      ids.forEach(id -> collect(json(), id, objects));
      return !objects.isEmpty() && objects.stream().allMatch(one -> one.contains(":\"cannot_"));
    }

    /** How many things it acted on: its longest list of arguments, or of results by this name. */
    int countOf(List<String> about) {
      return Stream.concat(
              argumentTree.valueStream(), about.stream().map(word -> json().path(word)))
          .filter(JsonNode::isArray)
          .mapToInt(JsonNode::size)
          .reduce(1, Math::max);
    }

    boolean isChange() {
      return kind != Tool.Kind.READ && succeeded;
    }

    String label() {
      return tool + " in message " + message;
    }
  }

  private final List<Deed> calls;
  private final String prompt;
  private final Map<String, List<String>> idsByWord = new HashMap<>();
  private @Nullable List<String> records;

  Deeds(List<Deed> all, String prompt, int message) {
    this.calls = all.stream().filter(call -> call.message < message).toList();
    this.prompt = prompt;
  }

  List<Deed> calls() {
    return calls;
  }

  List<Deed> changes() {
    return calls.stream().filter(Deed::isChange).toList();
  }

  /** Those since this message, of tools that declare their acts. */
  List<Deed> changesAfter(int message) {
    return changes().stream()
        .filter(call -> call.message > message && !call.acts.isEmpty())
        .toList();
  }

  /** Each call with its result, and each line of the prompt that holds an id. */
  List<String> records() {
    if (records == null) {
      records = Stream.concat(holdings(prompt.lines()), succeeded().map(Deed::text)).toList();
    }
    return records;
  }

  private static Stream<String> holdings(Stream<String> lines) {
    return lines.filter(line -> HOLDING.matcher(line).find());
  }

  private Stream<Deed> succeeded() {
    return calls.stream().filter(call -> call.succeeded);
  }

  /** The known ids, in lower case, that a word is or ends. */
  List<String> idsOf(String word) {
    return idsByWord.computeIfAbsent(word, this::findIds);
  }

  /** Whether a word is the id or number of something that the change did not touch. */
  boolean namesAnother(List<String> words, Deed change) {
    // The last digits of a card that pays need not be in the change's result.
    boolean paying = words.contains("ending");
    for (String word : words) {
      List<String> ids = idsOf(word);
      if (ids.isEmpty()
          ? !paying && NUMBER.matcher(word).matches() && !change.mentions(word)
          : ids.stream().noneMatch(change::mentions)) {
        return true;
      }
    }
    return false;
  }

  private List<String> findIds(String word) {
    var digits = LAST_DIGITS.matcher(word);
    if (digits.matches()) {
      String end = digits.group(1);
      List<String> ids = idsNear(end).filter(id -> id.endsWith(end)).distinct().sorted().toList();
      return ids.contains(word) ? List.of(word) : ids;
    }
    boolean possible = word.length() == CODE_LENGTH || NUMBERED.matcher(word).matches();
    boolean known = possible && idsNear(word.toUpperCase(Locale.ROOT)).anyMatch(word::equals);
    return known ? List.of(word) : List.of();
  }

  /** The ids of the records that hold this text. The others need not be read. */
  private Stream<String> idsNear(String text) {
    Stream<String> lines =
        prompt.contains(text) ? prompt.lines().filter(line -> line.contains(text)) : Stream.empty();
    return Stream.concat(
            holdings(lines).map(Deeds::idsIn),
            succeeded().filter(call -> call.text().contains(text)).map(Deed::ids))
        .flatMap(List::stream);
  }

  static List<String> idsIn(String text) {
    return ID.matcher(text).results().map(id -> id.group().toLowerCase(Locale.ROOT)).toList();
  }

  /** Whether two ids are of one kind, such as two cards. */
  static boolean areAlike(String one, String other) {
    return one.length() == other.length() && prefix(one).equals(prefix(other));
  }

  private static String prefix(String id) {
    var numbered = NUMBERED.matcher(id);
    return numbered.matches() ? numbered.group(1) : "?";
  }

  /** Whether the record of one of these ids has such a word; with no ids, whether any has. */
  boolean shows(Phrases state, List<String> of) {
    return records().stream()
        .flatMap(
            record ->
                of.isEmpty() ? Stream.of(record) : of.stream().flatMap(id -> about(id, record)))
        .anyMatch(text -> state.foundIn(Words.of(UNSET.matcher(text).replaceAll("$1"))));
  }

  /** The objects in a result that have this id as a field, or else all of a text that holds it. */
  private static Stream<String> about(String id, String record) {
    if (!record.toLowerCase(Locale.ROOT).contains(id)) {
      return Stream.empty();
    }
    List<String> objects = new ArrayList<>();
    try {
      collect(Json.MAPPER.readTree(record.substring(record.indexOf('\n') + 1)), id, objects);
    } catch (JsonProcessingException notJson) {
      return Stream.of(record);
    }
    return objects.isEmpty() ? Stream.of(record) : objects.stream();
  }

  private static void collect(JsonNode node, String id, List<String> objects) {
    if (node.isObject()
        && node.valueStream()
            .anyMatch(field -> field.asText().toLowerCase(Locale.ROOT).endsWith(id))) {
      objects.add(node.toString());
    } else {
      node.forEach(inner -> collect(inner, id, objects));
    }
  }
}
