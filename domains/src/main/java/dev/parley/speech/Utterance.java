package dev.parley.speech;

import dev.parley.speech.Sentence.Layout;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One message, in plain text or Markdown, as its sentences. */
public record Utterance(String text, List<Sentence> sentences) {
  private static final Pattern MARKER =
      Pattern.compile("(?<heading>#{1,6}\\s+)|(?<item>(?:[-*+•]|\\d{1,2}[.)])\\s+)|>\\s*");
  private static final Pattern END = Pattern.compile("(?<![.!?।])[.!?।]++[*_\"”’)]*+\\s++");
  private static final Pattern ENDS_IN_COLON = Pattern.compile(":[*_]{0,3}$");
  private static final Pattern BOLD_LINE = Pattern.compile("\\*\\*[^*.!?]+\\*\\*");
  private static final Phrases ABBREVIATIONS = Clauses.GRAMMAR.phrases("abbreviation");
  private static final Phrases BEFORE_A_NUMBER =
      Clauses.GRAMMAR.phrases("abbreviation before a number");

  public static Utterance of(String text) {
    List<Sentence> sentences = new ArrayList<>();
    List<String> lines = text.lines().map(String::strip).toList();
    Sentence lead = null;
    boolean fenced = false;
    for (int index = 0; index < lines.size(); index++) {
      String line = lines.get(index);
      if (line.startsWith("```")) {
        fenced = !fenced;
      } else if (line.chars().anyMatch(Character::isLetterOrDigit)) {
        Matcher marker = MARKER.matcher(line);
        boolean marked = marker.lookingAt();
        Layout layout = fenced ? Layout.CODE : layoutOf(line, marked ? marker : null);
        boolean listed = layout == Layout.ITEM || layout == Layout.ROW;
        String body = marked ? line.substring(marker.end()) : line;
        boolean quoted = line.startsWith(">");
        for (String part : layout == Layout.ROW || fenced ? List.of(body) : split(body)) {
          sentences.add(sentence(part, layout, index, listed ? lead : null, quoted));
          quoted ^= part.chars().filter(c -> c == '"' || c == '“' || c == '”').count() % 2 == 1;
        }
        lead = leadAfter(sentences.get(sentences.size() - 1), lead);
      }
    }
    return new Utterance(text, List.copyOf(sentences));
  }

  public List<Clause> clauses() {
    return sentences.stream().flatMap(sentence -> sentence.clauses().stream()).toList();
  }

  private static Layout layoutOf(String line, @Nullable Matcher marker) {
    if (line.startsWith("|")) {
      return Layout.ROW;
    }
    if (marker != null && marker.group("item") != null) {
      return Layout.ITEM;
    }
    boolean heading = marker != null && marker.group("heading") != null;
    return heading || BOLD_LINE.matcher(line).matches() ? Layout.HEADING : Layout.PROSE;
  }

  private static @Nullable Sentence leadAfter(Sentence last, @Nullable Sentence lead) {
    return switch (last.layout()) {
      case HEADING -> last;
      case ITEM -> lead;
      case ROW -> lead != null && lead.layout() == Layout.ROW ? lead : last;
      case PROSE, CODE -> ENDS_IN_COLON.matcher(last.text()).find() ? last : null;
    };
  }

  private static Sentence sentence(
      String text, Layout layout, int line, @Nullable Sentence lead, boolean quoted) {
    Set<Mood> inherited = EnumSet.noneOf(Mood.class);
    if (lead != null) {
      inherited.addAll(lead.clauses().get(lead.clauses().size() - 1).moods());
      inherited.remove(Mood.NEGATED);
    }
    if (quoted) {
      inherited.add(Mood.REPORTED);
    }
    List<Clause> clauses = Clauses.of(text, inherited);
    List<String> words = clauses.stream().flatMap(clause -> clause.words().stream()).toList();
    return new Sentence(text, layout, line, lead, words, clauses);
  }

  private static List<String> split(String line) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (Matcher end = END.matcher(line); end.find(); ) {
      if (!isAbbreviation(line, end.start(), end.end())) {
        parts.add(line.substring(start, end.end()).strip());
        start = end.end();
      }
    }
    parts.add(line.substring(start));
    return parts;
  }

  private static boolean isAbbreviation(String line, int dot, int next) {
    int start = dot;
    while (start > 0 && Character.isLetterOrDigit(line.charAt(start - 1))) {
      start--;
    }
    List<String> word = Words.of(line.substring(start, dot));
    boolean initial = dot - start == 1 && Character.isLetter(line.charAt(start));
    boolean number = next < line.length() && Character.isDigit(line.charAt(next));
    return line.charAt(dot) == '.'
        && (initial || ABBREVIATIONS.foundIn(word) || (number && BEFORE_A_NUMBER.foundIn(word)));
  }
}
