package dev.parley.engine.model.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a server's error can mean. The wordings and their sources are in error-wordings.txt. */
public enum ErrorWording {
  MALFORMED_CALL,
  OVER_RATE_LIMIT,
  BUSY,
  QUOTA,
  OVERFLOW,
  FILTERED,
  SETUP,
  NEEDS_USER_TURN;

  private final Pattern pattern =
      Pattern.compile(
          table()
              .lines()
              .map(line -> line.split(" {2,}", -1))
              .filter(columns -> columns[0].equals(name()))
              .map(columns -> columns[1])
              .collect(Collectors.joining("|")),
          Pattern.CASE_INSENSITIVE);

  public boolean isIn(String body) {
    return pattern.matcher(body).find();
  }

  static String table() {
    try (InputStream in = ErrorWording.class.getResourceAsStream("error-wordings.txt")) {
      return new String(requireNonNull(in).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
