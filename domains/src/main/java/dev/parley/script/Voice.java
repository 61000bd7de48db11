package dev.parley.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonAlias;
import dev.parley.task.Script;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** The words that a scripted customer puts around its script's, from voices.json. */
final class Voice {
  /** What there are words for. */
  enum Line {
    YES,
    /** To a choice, or to a proposal with extras. */
    YES_TO_MINE,
    /** A reserved customer's to the same, which does not rule out what the policy adds. */
    YES_ON_TRUST,
    /** After details that the agent did not have when it proposed. */
    YES_IF_SO,
    /** To terms that came with no proposal. */
    WHAT_NEXT,
    /** To a proposal that lacks its terms. */
    NOT_YET,
    /** To "Anything else?", while the request is open. */
    NOT_DONE,
    /** A reserved customer's, to a message that neither asks nor finishes anything. */
    GO_ON,
    AGAIN,
    PLEASE_LOOK,
    AS_I_SAID,
    NOTHING_TO_ADD,
    /** For the facts that are missing, which take the place of FACTS. */
    ASK_AGAIN,
    NO_THANKS,
    NO_PERSON,
    GIVE_UP
  }

  /** A file of lines by voice or style, and by kind. {@code [[a|b]]} is a choice of wording. */
  record Book(@JsonAlias("styles") Map<String, Map<String, List<String>>> voices) {}

  private static final String PLAIN = "plain";
  private static final Pattern CHOICE = Pattern.compile("\\[\\[(.*?)]]");
  private static final Map<String, List<String>> LINES = load("voices.json");

  private final Script script;
  private final List<String> said;

  /** {@code said} holds the customer's earlier messages. */
  Voice(Script script, List<String> said) {
    this.script = script;
    this.said = said;
  }

  /** A wording that has not been used yet, if one is left, in an order that the script fixes. */
  String say(Line line) {
    List<String> options = new ArrayList<>(options(line));
    Collections.shuffle(
        options,
        new Random(script.requests().get(0).say().hashCode() + 31L * script.goodbye().hashCode()));
    if (line == Line.YES) {
      options.add(0, script.agree());
    }
    return options.stream()
        .filter(option -> !wasSaid(option))
        .findFirst()
        .orElse(options.get(said.size() % options.size()));
  }

  boolean isAYes(String message) {
    return message.endsWith(script.agree())
        || isA(Line.YES, message)
        || isA(Line.YES_TO_MINE, message);
  }

  boolean isA(Line line, String message) {
    return options(line).stream().anyMatch(message::endsWith);
  }

  private boolean wasSaid(String option) {
    String fixed = option.split("FACTS", -1)[0];
    return said.stream().anyMatch(message -> message.contains(fixed));
  }

  /** A voice that lacks a kind of line, or is unknown, speaks plainly. */
  private List<String> options(Line line) {
    String kind = " " + line.name().toLowerCase(Locale.ROOT);
    return LINES.getOrDefault(script.voice() + kind, requireNonNull(LINES.get(PLAIN + kind)));
  }

  /** Every wording in one of the files, under keys such as "plain yes". */
  static Map<String, List<String>> load(String name) {
    String file = "dev/parley/script/" + name;
    Map<String, List<String>> lines = new HashMap<>();
    try {
      String json = IOUtils.resourceToString(file, UTF_8, Voice.class.getClassLoader());
      JsonInput.read(file, json, Book.class)
          .voices()
          .forEach(
              (voice, kinds) ->
                  kinds.forEach(
                      (kind, written) ->
                          lines.put(
                              voice + " " + kind,
                              written.stream().flatMap(Voice::wordings).toList())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Map.copyOf(lines);
  }

  private static Stream<String> wordings(String written) {
    Matcher choice = CHOICE.matcher(written);
    if (!choice.find()) {
      return Stream.of(written);
    }
    String before = written.substring(0, choice.start());
    String after = written.substring(choice.end());
    return Stream.of(choice.group(1).split("\\|", -1))
        .flatMap(option -> wordings(before + option + after));
  }
}
