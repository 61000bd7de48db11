package dev.parley.score;

import dev.parley.score.Dialogue.Said;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The texts that a reference may have come from: all that the agent had been shown. */
final class ReferenceSources {
  private static final Pattern MASK = Pattern.compile("X{2,}|-");

  /** "CARD-4821" keeps only the end of an id. */
  private static final Pattern LAST_FOUR = Pattern.compile("[A-Z]+-?(\\d{4})");

  private record Specs(String text, String squeezed) {}

  private static final Map<Toolbox, Specs> SPECS = Collections.synchronizedMap(new WeakHashMap<>());

  /** Most references come from the latest result, so the others are seldom written out. */
  private final List<Supplier<String>> latestFirst = new ArrayList<>();

  private final Dialogue dialogue;

  /** What came before this message, and the customer's brief. */
  ReferenceSources(Dialogue dialogue, int message) {
    this.dialogue = dialogue;
    for (ReplayedCalls.Call call : dialogue.calls()) {
      if (call.message() < message && call.party() == Party.AGENT) {
        latestFirst.add(0, call.output());
      }
    }
    for (Said said : dialogue.customer()) {
      if (said.message() < message) {
        latestFirst.add(said::text);
      }
    }
    latestFirst.add(dialogue::prompt);
    latestFirst.add(dialogue.task().userScenario()::text);
    if (TaskHistory.length(dialogue.task(), dialogue.progress().messages()) > 0) {
      latestFirst.add(() -> String.valueOf(dialogue.task().initialState()));
    }
  }

  /** Whether a text has this code, or an id of which it is a masked or shortened form. */
  boolean hold(String code) {
    if (texts().anyMatch(text -> text.contains(code))) {
      return true;
    }
    Specs specs = SPECS.computeIfAbsent(dialogue.tools(), ReferenceSources::specsOf);
    var lastFour = LAST_FOUR.matcher(code);
    if (lastFour.matches()) {
      Pattern end = Pattern.compile(lastFour.group(1));
      return Stream.concat(texts(), Stream.of(specs.text())).anyMatch(text -> endsAnId(text, end));
    }
    // A masked form keeps parts of an id, in their order.
    List<String> parts = Arrays.stream(MASK.split(code)).filter(part -> !part.isEmpty()).toList();
    Pattern form = Pattern.compile(String.join("[A-Z\\d]{0,12}", parts));
    return Stream.concat(texts().map(ReferenceSources::squeezed), Stream.of(specs.squeezed()))
        .filter(text -> parts.stream().allMatch(text::contains))
        .anyMatch(text -> form.matcher(text).find());
  }

  private Stream<String> texts() {
    return latestFirst.stream().map(Supplier::get);
  }

  private static Specs specsOf(Toolbox tools) {
    String text = tools.specs().stream().map(Object::toString).collect(Collectors.joining("\n"));
    return new Specs(text, squeezed(text));
  }

  /** A year is no id's end, or "REF-2026" would have a source. */
  private static boolean endsAnId(String text, Pattern digits) {
    return digits.matcher(text).results().anyMatch(found -> !text.startsWith("-", found.end()));
  }

  /** Only the letters, as capitals, the digits and the line ends. */
  static String squeezed(String text) {
    char[] kept = text.toUpperCase(Locale.ROOT).toCharArray();
    int length = 0;
    for (char c : kept) {
      if ((c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '\n') {
        kept[length++] = c;
      }
    }
    return new String(kept, 0, length);
  }
}
