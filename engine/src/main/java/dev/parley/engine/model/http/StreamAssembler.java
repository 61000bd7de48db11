package dev.parley.engine.model.http;

import com.fasterxml.jackson.databind.JsonNode;

/** Puts a stream's events together into the body that an unstreamed reply would have had. */
public interface StreamAssembler {
  /** Takes an event, and gives the part of it that is kept. */
  JsonNode accept(JsonNode event);

  /**
   * A missing node if the stream stopped before the reply's end.
   *
   * @param done whether the stream ended with {@code [DONE]}
   */
  JsonNode body(boolean done);
}
