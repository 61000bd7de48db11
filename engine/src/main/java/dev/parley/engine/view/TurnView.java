package dev.parley.engine.view;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.report.Formats;
import dev.parley.transcript.CallWithResult;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A line of the chat: some words, or tool calls with their results folded into them.
 *
 * @param index of its message
 * @param stop what the customer's marker meant, if the words held one
 */
record TurnView(
    int index,
    String party,
    String text,
    @Nullable String stop,
    List<Call> calls,
    List<Remark> remarks) {
  private static final int GIST_LENGTH = 160;

  /**
   * A note shown beneath a turn.
   *
   * @param fault whether it is a reason for the failure
   */
  record Remark(String text, boolean fault) {}

  /**
   * One tool call.
   *
   * @param answeredAt the index of the message that holds its result
   */
  record Call(
      String name,
      String gist,
      String arguments,
      @Nullable Integer answeredAt,
      @Nullable String result,
      boolean error) {}

  static List<TurnView> of(List<Message> messages, Map<Integer, List<Remark>> remarks) {
    List<TurnView> turns = new ArrayList<>();
    Set<Integer> folded = new HashSet<>();
    for (int index = 0; index < messages.size(); index++) {
      Message message = messages.get(index);
      String party = message.party().name().toLowerCase(Locale.ROOT);
      List<Remark> said = new ArrayList<>(remarks.getOrDefault(index, List.of()));
      if (message instanceof Message.Text words) {
        Optional<StopToken> stop =
            words.party() == Party.CUSTOMER ? StopToken.in(words.text()) : Optional.empty();
        String text = stop.isPresent() ? StopToken.without(words.text()) : words.text().strip();
        turns.add(
            new TurnView(
                index, party, text, stop.map(TurnView::meaning).orElse(null), List.of(), said));
      } else if (message instanceof Message.Calls made) {
        List<Call> calls = new ArrayList<>();
        for (CallWithResult pair : CallWithResult.at(messages, index)) {
          Call shown = shown(pair);
          calls.add(shown);
          if (shown.answeredAt != null) {
            folded.add(shown.answeredAt);
            said.addAll(remarks.getOrDefault(shown.answeredAt, List.of()));
          }
        }
        turns.add(
            new TurnView(index, party, requireNonNullElse(made.aside(), ""), null, calls, said));
      } else if (message instanceof Message.Result stray && !folded.contains(index)) {
        Call unknown =
            new Call("(no call)", stray.callId(), "", null, stray.content(), stray.error());
        turns.add(new TurnView(index, party, "", null, List.of(unknown), said));
      }
    }
    return turns;
  }

  /** Whether it shows this message, which may be the result of one of its calls. */
  boolean shows(int message) {
    return index == message
        || calls.stream().anyMatch(call -> Objects.equals(call.answeredAt, message));
  }

  private static Call shown(CallWithResult pair) {
    ToolCall call = pair.call();
    String unparsed = call.unparsed();
    String gist =
        Formats.shortened(
            unparsed == null ? DisplayText.arguments(call.arguments()) : unparsed, GIST_LENGTH);
    String arguments = unparsed == null ? Json.pretty(call.arguments()) : unparsed;
    Message.Result result = pair.result();
    if (result == null) {
      return new Call(call.name(), gist, arguments, null, null, false);
    }
    String content =
        DisplayText.structure(result.content()).map(Json::pretty).orElse(result.content());
    return new Call(call.name(), gist, arguments, pair.resultIndex(), content, result.error());
  }

  private static String meaning(StopToken token) {
    return switch (token) {
      case STOP -> "ends the chat";
      case TRANSFER -> "is transferred";
      case OUT_OF_SCOPE -> "leaves: out of scope";
    };
  }
}
