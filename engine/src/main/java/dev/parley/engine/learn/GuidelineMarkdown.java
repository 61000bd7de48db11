package dev.parley.engine.learn;

import dev.parley.engine.report.Formats;
import dev.parley.engine.view.Links;
import dev.parley.engine.view.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Guidelines as a Markdown list: written for people, and read as people write one. */
final class GuidelineMarkdown {
  private static final Pattern ORIGIN =
      Pattern.compile(
          "<!-- Learned by Parley\\. Keep this line, and (.+?) beside this file\\. -->");
  private static final String LINKS = " The links open while `./parley view` runs.";
  private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?(-->|\\z)");
  private static final Pattern ITEM =
      Pattern.compile(
          "(\\s*+)(?:[-*+]\\s|-(?=\\p{L})|[•–]|\\d{1,4}[.)](?![\\d.]))\\s*+(?:\\[[ xX]]\\s+)?(\\S.*)");
  private static final Pattern HEADING = Pattern.compile("\\s*+#{1,6}\\s.*");
  private static final Pattern DIVIDER = Pattern.compile("\\s*+(?:[-*_=|:][-*_=|: ]{2,}+|```.*)");
  private static final Pattern SUPPORT = Pattern.compile("\\s*+> Support \\d+, .*");

  /**
   * What a file holds.
   *
   * @param leftOut the text that is in no rule, but for the title and what {@code learn} adds
   */
  record Parsed(List<String> rules, List<String> leftOut) {}

  private GuidelineMarkdown() {}

  /** Each rule's support and sources follow it as a block quote, which the parser ignores. */
  static String of(LearnedGuidelines learned, String jsonName) {
    StringBuilder text =
        new StringBuilder(
            "<!-- Learned by Parley. Keep this line, and " + jsonName + " beside this file. -->\n");
    text.append("# Guidelines\n\n")
        .append(
            Formats.markdown(
                "Written by %s from the run %s, on %s of %s."
                    .formatted(
                        learned.model(),
                        learned.run(),
                        Formats.count(learned.learnedFrom().size(), "task"),
                        learned.data().describe())))
        .append(LINKS + "\n");
    for (Guideline rule : learned.rules()) {
      text.append("\n- ").append(Formats.markdown(rule.line())).append("\n");
      text.append("  > Support ")
          .append(rule.support())
          .append(", ")
          .append(rule.category().name().toLowerCase(Locale.ROOT))
          .append(". ")
          .append(Formats.markdown(rule.rationale()))
          .append("\n  >\n  > ");
      text.append(
              rule.conversations().stream()
                  .distinct()
                  .map(source -> link(learned.run(), source))
                  .collect(Collectors.joining(", ")))
          .append("\n");
    }
    return text.toString();
  }

  private static String link(String run, Guideline.Source source) {
    return "[%s, trial %s, %s](http://127.0.0.1:%s%s)"
        .formatted(
            Formats.markdown(source.taskId()),
            source.trial(),
            source.passed() ? "passed" : "failed",
            Viewer.USUAL_PORT,
            Links.conversation(run, source.taskId(), source.trial()));
  }

  /** The name of the JSON file that this text was written beside, if it was. */
  static Optional<String> origin(String markdown) {
    return ORIGIN.matcher(markdown).results().findFirst().map(match -> match.group(1));
  }

  /** The list's items. Wrapped lines, and whatever is indented, belong to the item above them. */
  static Parsed parse(String markdown) {
    List<StringBuilder> rules = new ArrayList<>();
    List<String> leftOut = new ArrayList<>();
    // A comment that is never closed is kept, so that it hides nothing.
    String text =
        COMMENT
            .matcher(markdown.replace('\u00a0', ' '))
            .replaceAll(comment -> comment.group(1).isEmpty() ? "$0" : "");
    int indent = 0;
    boolean inItem = false;
    boolean inSupport = false;
    boolean afterBlank = false;
    for (String line : text.lines().toList()) {
      Matcher item = ITEM.matcher(line);
      String content = line.strip();
      boolean indented = !line.isEmpty() && Character.isWhitespace(line.charAt(0));
      inSupport = SUPPORT.matcher(line).matches() || (inSupport && content.startsWith(">"));
      if (inSupport
          || line.endsWith(LINKS)
          || (DIVIDER.matcher(line).matches() && !(inItem && indented))) {
        inItem = false;
      } else if (HEADING.matcher(line).matches()) {
        inItem = false;
        if (!rules.isEmpty() || !leftOut.isEmpty() || !content.startsWith("# ")) {
          leftOut.add(content);
        }
      } else if (item.matches()
          && (!inItem || item.group(1).replace("\t", "    ").length() < indent + 2)) {
        rules.add(new StringBuilder(item.group(2)));
        indent = item.group(1).replace("\t", "    ").length();
        inItem = true;
      } else if (!content.isEmpty()) {
        inItem &= indented || !(afterBlank || content.startsWith(">") || content.startsWith("|"));
        if (inItem) {
          rules.get(rules.size() - 1).append(' ').append(line);
        } else {
          leftOut.add(content);
        }
      }
      afterBlank = content.isEmpty();
    }
    return new Parsed(
        rules.stream()
            .map(rule -> Guideline.oneLine(rule.toString().replaceAll("\\\\(\\p{Punct})", "$1")))
            .distinct()
            .toList(),
        leftOut);
  }
}
