package dev.parley.value;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.datatype.jsr310.deser.InstantDeserializer;
import com.fasterxml.jackson.datatype.jsr310.deser.LocalDateDeserializer;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tries {@link IsoText} before Jackson's own reader, which takes a quarter of the time to read a
 * run.
 */
final class QuickTimes<T> extends JsonDeserializer<T> implements ContextualDeserializer {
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

  /** A field with a format of its own is left to Jackson. */
  @Override
  public JsonDeserializer<?> createContextual(
      DeserializationContext context, @Nullable BeanProperty field) throws JsonMappingException {
    return field == null || field.getAnnotation(JsonFormat.class) == null
        ? this
        : context.handleSecondaryContextualization(general, field, field.getType());
  }

  @Override
  public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
    T value = in.hasToken(JsonToken.VALUE_STRING) ? quick.apply(in.getText()) : null;
    return value == null ? general.deserialize(in, context) : value;
  }
}
