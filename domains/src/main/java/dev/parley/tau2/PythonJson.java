package dev.parley.tau2;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;

/** Writes JSON as Python's {@code json.dumps} does: its spaces, its numbers and ASCII only. */
final class PythonJson extends JsonGeneratorDelegate {
  private static final int LAST_PLAIN = '~';

  private static final class Spaced extends MinimalPrettyPrinter {
    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
      out.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
      out.writeRaw(", ");
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
      out.writeRaw(", ");
    }
  }

  private PythonJson(JsonGenerator plain) {
    super(plain.setPrettyPrinter(new Spaced()), false);
  }

  static String of(JsonMapper mapper, Object value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator plain = mapper.createGenerator(text)) {
      plain
          .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE.mappedFeature())
          .setHighestNonEscapedChar(LAST_PLAIN + 1);
      mapper.writeValue(new PythonJson(plain), value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // Jackson cannot be told to escape this one, which can only be inside a string.
    return text.toString().replace("\u007f", "\\u007f");
  }

  @Override
  public void writeNumber(double value) throws IOException {
    delegate.writeNumber(Python.decimal(value));
  }

  @Override
  public void writeNumber(BigDecimal value) throws IOException {
    writeNumber(value.doubleValue());
  }
}
