package dev.parley.engine.report;

import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import dev.parley.value.Json;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A conversation written out for a model to read. Words are quoted as JSON strings, so that nobody
 * can forge a turn, and the ids of calls are left out, as their shape gives the provider away.
 */
public final class TranscriptText {
  private TranscriptText() {}

  /** All of it, with both sides' calls. */
  public static String whole(List<Message> messages) {
    return written(messages.stream());
  }

  /** What the agent saw. */
  public static String agents(List<Message> messages) {
    return written(
        messages.stream()
            .filter(message -> message.party() == Party.AGENT || message instanceof Message.Text));
  }

  /** Only the words that passed between the two. */
  public static String spoken(List<Message> messages) {
    return written(messages.stream().filter(Message.Text.class::isInstance));
  }

  private static String written(Stream<Message> messages) {
    return messages.flatMap(TranscriptText::lines).collect(Collectors.joining("\n"));
  }

  private static Stream<String> lines(Message message) {
    String who = message.party() == Party.AGENT ? "Agent" : "Customer";
    if (message instanceof Message.Text said) {
      String words = said.party() == Party.CUSTOMER ? StopToken.without(said.text()) : said.text();
      return Stream.of(words.isEmpty() ? "(The customer leaves.)" : who + ": " + Json.text(words));
    }
    if (message instanceof Message.Calls made) {
      return Stream.concat(
          Stream.ofNullable(made.aside())
              .map(aside -> who + ", unheard by the other side: " + Json.text(aside)),
          made.calls().stream()
              .map(
                  call ->
                      who
                          + " calls: "
                          + Formats.line(call.name())
                          + " "
                          + (call.unparsed() == null
                              ? call.arguments()
                              : Json.text(call.unparsed()))));
    }
    return Stream.of("Tool result: " + ((Message.Result) message).content().replace("\n", "\\n"));
  }
}
