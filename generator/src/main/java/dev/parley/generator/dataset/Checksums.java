package dev.parley.generator.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The SHA-256 of each file by its path, in the format of {@code sha256sum}. */
public record Checksums(NavigableMap<String, String> byPath) {
  public static final String FILE = "SHA256SUMS";

  /** The seed whose checksums are packed in the jar. */
  public static final long PINNED_SEED = 42;

  private static final Pattern LINE = Pattern.compile("(\\p{XDigit}{64}) [ *](?:\\./)?(.+)");

  /** Of one domain's files, under their paths in the output folder. */
  public static Checksums of(String domain, Map<String, byte[]> files) {
    NavigableMap<String, String> sums = new TreeMap<>();
    files.forEach((name, bytes) -> sums.put(folderOf(domain) + name, Digests.sha256(bytes)));
    return new Checksums(sums);
  }

  public static Checksums parse(String source, String text) {
    NavigableMap<String, String> sums = new TreeMap<>();
    List<String> lines = text.lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher line = LINE.matcher(lines.get(i));
      if (line.matches()) {
        sums.put(line.group(2), line.group(1).toLowerCase(Locale.ROOT));
      } else if (!lines.get(i).isEmpty()) {
        throw new BadInputException(
            source + ", line " + (i + 1) + ": expected a SHA-256 and a path.");
      }
    }
    return new Checksums(sums);
  }

  /** What {@link #PINNED_SEED} must give for a domain, from {@code seeds/<domain>/SHA256SUMS}. */
  public static Optional<Checksums> pinned(String domain) {
    String name = "seeds/" + domain + "/" + FILE;
    try (InputStream in = Checksums.class.getResourceAsStream("/parley/" + name)) {
      return in == null
          ? Optional.empty()
          : Optional.of(parse(name, new String(in.readAllBytes(), UTF_8)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Checksums within(String domain) {
    NavigableMap<String, String> kept = new TreeMap<>(byPath);
    kept.keySet().removeIf(path -> !path.startsWith(folderOf(domain)));
    return new Checksums(kept);
  }

  /** These sums, with those of one domain replaced. */
  public Checksums replacing(String domain, Checksums fresh) {
    NavigableMap<String, String> all = new TreeMap<>(byPath);
    all.keySet().removeAll(within(domain).byPath.keySet());
    all.putAll(fresh.byPath);
    return new Checksums(all);
  }

  /** The paths that only one side has, or on which the two differ. */
  public List<String> differencesFrom(Checksums other) {
    NavigableSet<String> paths = new TreeSet<>(byPath.keySet());
    paths.addAll(other.byPath.keySet());
    return paths.stream()
        .filter(path -> !Objects.equals(byPath.get(path), other.byPath.get(path)))
        .toList();
  }

  public String text() {
    return byPath.entrySet().stream()
        .map(entry -> entry.getValue() + "  " + entry.getKey() + "\n")
        .collect(Collectors.joining());
  }

  static String folderOf(String domain) {
    return "domains/" + domain + "/";
  }
}
