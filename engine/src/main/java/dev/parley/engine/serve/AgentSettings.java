package dev.parley.engine.serve;

import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.value.BadInputException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the user says that a deployed agent is spoken to.
 *
 * @param protocol null for the one that the address or the body implies
 * @param body the JSON template of a request
 * @param replyPath where its words are in its answer
 * @param callsPath where its answer lists the calls that it made
 * @param headers each as {@code Name: value}
 * @param timeout for one turn, its tool calls included
 * @param startUp how long it may take to begin listening
 */
public record AgentSettings(
    String url,
    @Nullable Protocol protocol,
    @Nullable JsonNode body,
    @Nullable String replyPath,
    @Nullable String callsPath,
    List<String> headers,
    Duration timeout,
    Duration startUp) {
  public static final Duration USUAL_TIMEOUT = Duration.ofMinutes(5);

  /** The values of {@code --agent-protocol}. */
  public enum Protocol {
    PARLEY,
    OPENAI,
    A2A,
    HTTP
  }

  public static AgentSettings usual(String url) {
    return new AgentSettings(url, null, null, null, null, List.of(), USUAL_TIMEOUT, Duration.ZERO);
  }

  HttpUrl address() {
    return HttpUrl.parse(url.strip())
        .orElseThrow(
            () ->
                new BadInputException(
                    "--agent-url must be a URL such as http://localhost:8080/chat."));
  }

  /** The protocol, once it is known to go with the other settings. */
  Protocol spoken() {
    Protocol spoken = requireNonNullElseGet(protocol, this::implied);
    if (spoken == Protocol.HTTP && body == null) {
      throw new BadInputException(
          "--agent-protocol http needs --agent-body, such as '{\"text\": \"{{message}}\"}'.");
    }
    if (body != null
        && spoken != Protocol.HTTP
        && !(spoken == Protocol.OPENAI && body.isObject())) {
      throw new BadInputException(
          "--agent-body is the request of --agent-protocol http, or an object of further fields for openai.");
    }
    if (replyPath != null && (spoken == Protocol.OPENAI || spoken == Protocol.A2A)) {
      throw new BadInputException(
          "This agent's protocol says where its words are, so leave out --agent-reply, or give --agent-protocol http.");
    }
    return spoken;
  }

  private Protocol implied() {
    String path = address().path();
    if (path.endsWith(OpenAiProtocol.PATH)) {
      return Protocol.OPENAI;
    }
    if (path.contains("/.well-known/agent")) {
      return Protocol.A2A;
    }
    return body == null ? Protocol.PARLEY : Protocol.HTTP;
  }
}
