package dev.parley.engine.benchmark.remote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.concurrent.CompletableFuture;

/** Carries JSON-RPC messages to one MCP server. */
interface Transport {
  /** The response to a request. A notification gets a missing node, once it is sent. */
  CompletableFuture<JsonNode> send(ObjectNode message);

  /** The version that the handshake settled on. */
  default void agreed(String version) {}

  default boolean isOpen() {
    return true;
  }

  void close();
}
