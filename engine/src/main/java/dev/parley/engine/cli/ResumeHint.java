package dev.parley.engine.cli;

import dev.parley.engine.report.Formats;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The command line that continues a run: the user's own, for a POSIX shell and without keys. */
final class ResumeHint {
  private static final Pattern KEY =
      Pattern.compile("(\"api_key\"\\s*:\\s*\")(?:[^\"\\\\]++|\\\\.)++");

  private static final Pattern LOGIN = Pattern.compile("(://(?:[^/:@\"]*:)?)[^/\"]*@");

  private ResumeHint() {}

  /** {@code folder} is null if the arguments already name it. */
  static String of(
      List<String> given, @Nullable Path folder, boolean resuming, UnaryOperator<String> redact) {
    List<String> words = new ArrayList<>(given);
    words.replaceAll(
        word ->
            word.contains("{") || word.contains("://")
                ? LOGIN
                    .matcher(KEY.matcher(redact.apply(word)).replaceAll("$1YOUR_KEY"))
                    .replaceAll("$1YOUR_PASSWORD@")
                : word);
    boolean masked = !words.equals(given);
    if (folder != null) {
      words.addAll(List.of("--save-to", folder.toString()));
    }
    if (!resuming) {
      words.add("--auto-resume");
    }
    return "  java -jar "
        + quoted(
            System.getProperty("java.class.path").endsWith("engine.jar")
                ? System.getProperty("java.class.path")
                : "engine.jar")
        + words.stream().map(word -> " " + quoted(word)).collect(Collectors.joining())
        + (masked ? "\nKeys are masked there: put yours back." : "");
  }

  private static String quoted(String word) {
    return word.matches("[\\w@%+=:,./-]+")
        ? word
        : "'" + Formats.line(word).replace("'", "'\\''") + "'";
  }
}
