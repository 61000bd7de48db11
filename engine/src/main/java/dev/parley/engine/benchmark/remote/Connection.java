package dev.parley.engine.benchmark.remote;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Json;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** An open line to a back end. A future of it fails only with {@code Backend.Unavailable}. */
public interface Connection {
  /** The header that tells a shared server which conversation a request belongs to. */
  String CONVERSATION_HEADER = "X-Parley-Conversation";

  /** The same in the {@code _meta} of an MCP call. */
  String CONVERSATION_KEY = "parley/conversation";

  /**
   * A tool's answer.
   *
   * @param error whether the back end marked it as a failure
   * @param ofTheProtocol whether that failure was an error of JSON-RPC, and no result of the tool
   */
  record Output(String content, boolean error, boolean ofTheProtocol) {
    public Output(String content, boolean error) {
      this(content, error, false);
    }
  }

  CompletableFuture<List<RemoteTool>> tools();

  /** {@code meta} says whose call it is, and holds at least {@link #CONVERSATION_KEY}. */
  CompletableFuture<Output> call(String tool, ObjectNode arguments, ObjectNode meta);

  /** False once it is known that no call can be answered. */
  default boolean isOpen() {
    return true;
  }

  /** Does not wait. */
  void close();

  static ObjectNode meta(String conversation) {
    return Json.object().put(CONVERSATION_KEY, conversation);
  }
}
