package dev.parley.engine.cli;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpSchema;
import java.net.URI;
import java.util.Map;

/** The official MCP SDK, as an agent would use it. */
final class McpClients {
  private McpClients() {}

  static McpSyncClient connect(String address) {
    URI uri = URI.create(address);
    McpSyncClient client =
        McpClient.sync(
                HttpClientStreamableHttpTransport.builder("http://" + uri.getAuthority())
                    .endpoint(uri.getPath())
                    .build())
            .build();
    client.initialize();
    return client;
  }

  static Message.Result call(McpSyncClient client, ToolCall call) {
    McpSchema.CallToolResult result =
        client.callTool(
            McpSchema.CallToolRequest.builder(call.name())
                .arguments(
                    Json.MAPPER.convertValue(
                        call.arguments(), new TypeReference<Map<String, Object>>() {}))
                .build());
    return new Message.Result(
        Party.AGENT,
        call.id(),
        ((McpSchema.TextContent) result.content().get(0)).text(),
        result.isError());
  }
}
