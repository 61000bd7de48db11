package dev.parley.value;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The form in which records are compared: {@link Unscored} components left out, {@link Loose} text
 * normalised, and one spelling for each number.
 */
public final class Canonical {
  private static final JsonMapper MAPPER =
      Json.MAPPER
          .rebuild()
          .annotationIntrospector(new Marks())
          .addModule(new SimpleModule().addSerializer(BigDecimal.class, new Shortest()))
          .build();

  private Canonical() {}

  public static JsonNode tree(Object value) {
    return MAPPER.valueToTree(value);
  }

  public static String text(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The text's letters and digits, in lower case. Marks that belong to one script, such as
   * Devanagari's vowel signs, are kept. The combining accents that scripts share are not.
   */
  public static String loose(String text) {
    StringBuilder kept = new StringBuilder();
    String lower = text.toLowerCase(Locale.ROOT);
    for (int at = 0; at < lower.length(); ) {
      int character = lower.codePointAt(at);
      if (Character.isLetterOrDigit(character) || isScriptsOwnMark(character)) {
        kept.appendCodePoint(character);
      }
      at += Character.charCount(character);
    }
    return Normalizer.normalize(kept, Normalizer.Form.NFC);
  }

  private static boolean isScriptsOwnMark(int character) {
    int type = Character.getType(character);
    return (type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK)
        && Character.UnicodeScript.of(character) != Character.UnicodeScript.INHERITED;
  }

  private static final class Marks extends JacksonAnnotationIntrospector {
    @Override
    public boolean hasIgnoreMarker(AnnotatedMember member) {
      return member.hasAnnotation(Unscored.class) || super.hasIgnoreMarker(member);
    }

    @Override
    public @Nullable Object findSerializer(Annotated member) {
      return member.hasAnnotation(Loose.class) ? new Loosened() : super.findSerializer(member);
    }
  }

  private static final class Loosened extends JsonSerializer<String> {
    @Override
    public void serialize(String text, JsonGenerator out, SerializerProvider unused)
        throws IOException {
      out.writeString(loose(text));
    }
  }

  private static final class Shortest extends JsonSerializer<BigDecimal> {
    @Override
    public void serialize(BigDecimal number, JsonGenerator out, SerializerProvider unused)
        throws IOException {
      BigDecimal shortest = number.stripTrailingZeros();
      out.writeNumber(shortest.scale() < 0 ? shortest.setScale(0) : shortest);
    }
  }
}
