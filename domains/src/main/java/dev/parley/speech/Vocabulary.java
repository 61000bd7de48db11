package dev.parley.speech;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.IOUtils;

/**
 * Named lists of {@link Phrases}, from a text file among this package's resources. A line {@code
 * [name]} opens a list, commas and line ends part its phrases, and {@code #} opens a comment line.
 */
public final class Vocabulary {
  private final String file;
  private final Map<String, List<String>> lists = new HashMap<>();

  private Vocabulary(String file, String text) {
    this.file = file;
    List<String> open = new ArrayList<>();
    for (String line : text.lines().map(String::strip).toList()) {
      if (line.startsWith("[")) {
        open = lists.computeIfAbsent(line.substring(1, line.length() - 1), k -> new ArrayList<>());
      } else if (!line.startsWith("#")) {
        open.addAll(
            Arrays.stream(line.split(",")).map(String::strip).filter(p -> !p.isEmpty()).toList());
      }
    }
  }

  /** Reads {@code name}.txt. Keep what it gives in a constant. */
  public static Vocabulary load(String name) {
    String file = "dev/parley/speech/" + name + ".txt";
    try {
      return new Vocabulary(
          file, IOUtils.resourceToString(file, UTF_8, Vocabulary.class.getClassLoader()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The phrases of these lists together. */
  public Phrases phrases(String... names) {
    return Phrases.of(Arrays.stream(names).flatMap(name -> entries(name).stream()).toList());
  }

  /** One list as it is written. */
  public List<String> entries(String name) {
    List<String> entries = lists.get(name);
    if (entries == null) {
      throw new IllegalArgumentException(file + " has no list [" + name + "]");
    }
    return List.copyOf(entries);
  }

  /** The names of its lists. */
  public Set<String> names() {
    return Set.copyOf(lists.keySet());
  }
}
