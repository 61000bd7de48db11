package dev.parley.value;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.datatype.jsr310.deser.InstantDeserializer;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;

/**
 * Reads a time as we write it without Java's general parser, which is a quarter of reading a run.
 */
final class Instants extends JsonDeserializer<Instant> {
  private static final String SHAPE = "0000-00-00T00:00:00.000Z";

  @Override
  public Instant deserialize(JsonParser in, DeserializationContext context) throws IOException {
    String text = in.hasToken(JsonToken.VALUE_STRING) ? in.getText() : "";
    try {
      if (hasShape(text)) {
        return LocalDateTime.of(
                part(text, 0, 4),
                part(text, 5, 7),
                part(text, 8, 10),
                part(text, 11, 13),
                part(text, 14, 16),
                part(text, 17, 19),
                part(text, 20, 23) * 1_000_000)
            .toInstant(ZoneOffset.UTC);
      }
    } catch (DateTimeException noSuchTime) {
      // The general parser has the words for it.
    }
    return InstantDeserializer.INSTANT.deserialize(in, context);
  }

  private static boolean hasShape(String text) {
    boolean fits = text.length() == SHAPE.length();
    for (int at = 0; fits && at < SHAPE.length(); at++) {
      char found = text.charAt(at);
      fits = SHAPE.charAt(at) == '0' ? found >= '0' && found <= '9' : found == SHAPE.charAt(at);
    }
    return fits;
  }

  private static int part(String text, int from, int to) {
    return Integer.parseInt(text, from, to, 10);
  }
}
