package dev.parley.transcript;

import java.util.List;

/** A finished conversation. */
public record Transcript(List<Message> messages, Ending ending) {
  /** The agent's fixed opening, which no model writes. */
  public static final Message.Text GREETING = Message.agent("Hi! How can I help you today?");

  public Transcript {
    messages = List.copyOf(messages);
  }
}
