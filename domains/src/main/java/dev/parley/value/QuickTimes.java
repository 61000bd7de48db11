package dev.parley.value;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.datatype.jsr310.deser.InstantDeserializer;
import com.fasterxml.jackson.datatype.jsr310.deser.LocalDateDeserializer;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tries {@link IsoText} before Jackson's own reader, which is a quarter of reading a run. */
final class QuickTimes<T> extends JsonDeserializer<T> {
  private final Function<String, @Nullable T> quick;
  private final JsonDeserializer<T> general;

  private QuickTimes(Function<String, @Nullable T> quick, JsonDeserializer<T> general) {
    this.quick = quick;
    this.general = general;
  }

  static SimpleModule module() {
    return new SimpleModule("quick-times")
        .addDeserializer(
            Instant.class, new QuickTimes<>(IsoText::usualInstant, InstantDeserializer.INSTANT))
        .addDeserializer(
            LocalDate.class, new QuickTimes<>(IsoText::usualDate, LocalDateDeserializer.INSTANCE));
  }

  @Override
  public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
    T value = in.hasToken(JsonToken.VALUE_STRING) ? quick.apply(in.getText()) : null;
    return value == null ? general.deserialize(in, context) : value;
  }
}
