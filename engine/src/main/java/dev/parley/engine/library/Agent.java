package dev.parley.engine.library;

import dev.parley.tool.ToolSpec;
import dev.parley.transcript.Message;
import dev.parley.value.Api;
import java.util.List;

/** An agent written in Java. It is called on several threads at once, and may block. */
@FunctionalInterface
@Api
public interface Agent {
  /**
   * One turn of one conversation.
   *
   * @param conversationId the same in all of a conversation's turns
   * @param messages the conversation so far, with the results of the agent's calls
   */
  record Turn(
      String conversationId, String systemPrompt, List<ToolSpec> tools, List<Message> messages) {}

  /**
   * Gives {@link Message#agent words} for the customer, or {@link Message#agentCalls tool calls}.
   * An exception fails this conversation, with its message as the cause.
   */
  Message reply(Turn turn) throws Exception;
}
