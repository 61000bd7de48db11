package dev.parley.engine.model.config;

import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The environment, over the contents of a {@code .env} file. */
public final class Variables {
  private static final Pattern ASSIGNMENT =
      Pattern.compile("(?:export\\s+)?([A-Za-z_][\\w.-]*)\\s*=\\s*(.*)", Pattern.DOTALL);
  private static final Pattern COMMENT = Pattern.compile("(^|\\s)#");
  private static final int MAX_BYTES = 1 << 20;

  /** A name and then a value, in any shell's manner: set A=b, $env:A = "b", setenv A b, A: b. */
  private static final Pattern GIVEN_NAME =
      Pattern.compile("(?<![\\w$])(?<!\\$\\{)(\\w++)[\"']?+(?:\\h*+[=:,]|\\h)\\h*+(?=[^\\h#])");

  private static final Pattern SETS_NOTHING =
      Pattern.compile("#|//|;|(?i:rem|unset)\\s|export[\\s\\w]*+$");

  private final Map<String, String> values;

  /** The place of each line that was skipped, by the upper-case names that it seems to set. */
  private final Map<String, String> skipped;

  private Variables(Map<String, String> values, Map<String, String> skipped) {
    this.values = Map.copyOf(values);
    this.skipped = Map.copyOf(skipped);
  }

  public static Variables of(Map<String, String> values) {
    return new Variables(values, Map.of());
  }

  /**
   * The file need not exist. Lines that assign nothing are left to the other tools that read it,
   * until a variable that one of them names is asked for.
   */
  public static Variables load(Map<String, String> environment, Path dotEnv) {
    Map<String, String> values = new HashMap<>();
    Map<String, String> skipped = new HashMap<>();
    if (Files.isRegularFile(dotEnv)) {
      String text = TextFiles.decode(dotEnv.toString(), TextFiles.bytes(dotEnv, MAX_BYTES));
      List<String> lines = text.lines().map(String::strip).toList();
      for (int i = 0; i < lines.size(); i++) {
        Matcher assignment = ASSIGNMENT.matcher(lines.get(i));
        if (assignment.matches()) {
          values.put(assignment.group(1), unquoted(assignment.group(2)));
        } else if (!SETS_NOTHING.matcher(lines.get(i)).lookingAt()) {
          Matcher name = GIVEN_NAME.matcher(lines.get(i));
          while (name.find()) {
            skipped.putIfAbsent(
                name.group(1).toUpperCase(Locale.ROOT), dotEnv + ", line " + (i + 1));
          }
        }
      }
    }
    environment.forEach(
        (name, value) -> {
          if (!value.isBlank()) {
            values.put(name, value);
            skipped.remove(name.toUpperCase(Locale.ROOT));
          }
        });
    return new Variables(values, skipped);
  }

  /**
   * A blank variable counts as unset.
   *
   * @throws BadInputException if a skipped line names it. Going on without it could send a key to
   *     the wrong host.
   */
  public Optional<String> get(String name) {
    String place = skipped.get(name.toUpperCase(Locale.ROOT));
    if (place != null) {
      throw new BadInputException(
          "%s names %s, but cannot be read. Write the line as %<s=value, or start it with #."
              .formatted(place, name));
    }
    return Optional.ofNullable(values.get(name)).map(String::strip).filter(v -> !v.isEmpty());
  }

  /** The first of these names that is set. */
  Optional<String> firstSet(List<String> names) {
    return names.stream().filter(name -> get(name).isPresent()).findFirst();
  }

  Optional<String> first(List<String> names) {
    return firstSet(names).flatMap(this::get);
  }

  private static String unquoted(String value) {
    if (value.startsWith("\"") || value.startsWith("'")) {
      int end = value.indexOf(value.charAt(0), 1);
      return end < 0 ? value.substring(1) : value.substring(1, end);
    }
    Matcher comment = COMMENT.matcher(value);
    return comment.find() ? value.substring(0, comment.start()) : value;
  }
}
