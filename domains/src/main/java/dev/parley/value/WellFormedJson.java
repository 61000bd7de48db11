package dev.parley.value;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Writes JSON for other programs. A model may stop in the middle of an emoji, and the half that is
 * left makes Python fail and Arrow refuse the whole file, so it becomes U+FFFD.
 */
public final class WellFormedJson extends JsonGeneratorDelegate {
  private WellFormedJson(JsonGenerator out) {
    super(out, /* delegateCopyMethods= */ false);
  }

  /** Closing it leaves the stream open, and a value that was cut short unfinished. */
  public static JsonGenerator generator(ObjectWriter style, OutputStream stream)
      throws IOException {
    return new WellFormedJson(
        style
            .createGenerator(stream)
            .disable(Feature.AUTO_CLOSE_JSON_CONTENT)
            .disable(Feature.AUTO_CLOSE_TARGET)
            .disable(Feature.FLUSH_PASSED_TO_STREAM));
  }

  @Override
  public void writeString(String text) throws IOException {
    super.writeString(whole(text));
  }

  @Override
  public void writeFieldName(String name) throws IOException {
    super.writeFieldName(whole(name));
  }

  private static String whole(String text) {
    if (text.codePoints().noneMatch(WellFormedJson::isLone)) {
      return text;
    }
    int[] points = text.codePoints().map(point -> isLone(point) ? 0xFFFD : point).toArray();
    return new String(points, 0, points.length);
  }

  private static boolean isLone(int codePoint) {
    return codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
  }
}
