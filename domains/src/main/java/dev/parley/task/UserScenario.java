package dev.parley.task;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.parley.value.Api;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The customer's brief, which the agent never sees. */
@Api
public record UserScenario(
    @Nullable String persona,
    @JsonDeserialize(using = UserScenario.Reader.class) Instructions instructions) {

  private static final Pattern LINE_WITH_WORDS = Pattern.compile("(?m)^(?=.*?\\S).*");

  /** A plain string, or the same under headings. */
  public sealed interface Instructions {
    String text();
  }

  /** Instructions in one piece. */
  public record Plain(@JsonValue String text) implements Instructions {}

  /** Instructions under headings. */
  public record Structured(
      String domain,
      String reasonForCall,
      @Nullable String knownInfo,
      @Nullable String unknownInfo,
      String taskInstructions)
      implements Instructions {

    @Override
    public String text() {
      List<String> parts = new ArrayList<>();
      parts.add("Domain: " + domain);
      parts.add(section("Reason for call", reasonForCall));
      if (knownInfo != null) {
        parts.add(section("Known info", knownInfo));
      }
      if (unknownInfo != null) {
        parts.add(section("Unknown info", unknownInfo));
      }
      parts.add(section("Task instructions", taskInstructions));
      return String.join("\n", parts);
    }
  }

  /** The brief as τ²-bench lays it out in the customer's prompt. */
  public String text() {
    String body = section("Instructions", instructions.text());
    return persona == null ? body : section("Persona", persona) + "\n" + body;
  }

  private static String section(String heading, String body) {
    return heading + ":\n" + LINE_WITH_WORDS.matcher(body).replaceAll("\t$0");
  }

  static final class Reader extends JsonDeserializer<Instructions> {
    @Override
    public Instructions deserialize(JsonParser in, DeserializationContext context)
        throws IOException {
      return in.hasToken(JsonToken.VALUE_STRING)
          ? new Plain(in.getText())
          : context.readValue(in, Structured.class);
    }
  }
}
