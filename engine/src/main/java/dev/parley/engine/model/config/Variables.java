package dev.parley.engine.model.config;

import dev.parley.io.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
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

  private final Map<String, String> values;

  private Variables(Map<String, String> values) {
    this.values = Map.copyOf(values);
  }

  public static Variables of(Map<String, String> values) {
    return new Variables(values);
  }

  /**
   * The file need not exist. Lines that assign nothing are left to the other tools that read it.
   */
  public static Variables load(Map<String, String> environment, Path dotEnv) {
    Map<String, String> values = new HashMap<>();
    if (Files.isRegularFile(dotEnv)) {
      String text = TextFiles.decode(dotEnv.toString(), TextFiles.bytes(dotEnv, MAX_BYTES));
      for (String line : text.lines().toList()) {
        Matcher assignment = ASSIGNMENT.matcher(line.strip());
        if (assignment.matches()) {
          values.put(assignment.group(1), unquoted(assignment.group(2)));
        }
      }
    }
    environment.forEach(
        (name, value) -> {
          if (!value.isBlank()) {
            values.put(name, value);
          }
        });
    return new Variables(values);
  }

  /** A blank variable counts as unset. */
  public Optional<String> get(String name) {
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
