package dev.parley.engine.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.parley.generator.text.Templates;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;

/** Renders the viewer's and the leaderboard's templates, which escape whatever they are given. */
public final class Html {
  private final Templates templates = new Templates(null);

  /** A template sees its model as plain data, spelled as in JSON, and can call nothing on it. */
  public String render(String template, Record model) {
    return templates.render(
        template + ".ftlh", Map.of("page", Json.MAPPER.convertValue(model, Object.class)));
  }

  /** A style sheet, script or image that is packed beside this class. */
  public static String asset(String name) {
    try (InputStream in = requireNonNull(Html.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** How a Content-Security-Policy allows exactly this inline style or script. */
  public static String hashSource(String inline) {
    byte[] digest = HexFormat.of().parseHex(Digests.sha256(inline));
    return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
  }
}
