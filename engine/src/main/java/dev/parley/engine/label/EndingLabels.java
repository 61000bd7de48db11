package dev.parley.engine.label;

import dev.parley.engine.model.Outcome;
import dev.parley.engine.model.UnparsedCalls;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Labels a conversation that neither side brought to an end. */
final class EndingLabels {
  private static final int LAST_TURNS = 20;
  private static final int DISTINCT_IN_A_LOOP = 3;

  private EndingLabels() {}

  static Optional<Finding> of(
      IndexedTranscript conversation, Ending ending, @Nullable String cause) {
    if (ending == Ending.EMPTY_REPLY
        && cause != null
        && (cause.equals(UnparsedCalls.IN_REASONING)
            || cause.startsWith(Outcome.Empty.MALFORMED_CALL))) {
      return Optional.of(Finding.of(Label.UNPARSED_CALL, conversation.last(), cause));
    }
    Label label =
        switch (ending.owner()) {
          case PROVIDER -> Label.INFRASTRUCTURE;
          case ENGINE -> Label.ENGINE_ERROR;
          case CUSTOMER -> Label.SIMULATOR_ERROR;
          case AGENT, NOBODY -> Label.TRUNCATED;
        };
    if (ending.isClean()) {
      return Optional.empty();
    }
    return Optional.of(
        ending == Ending.MAX_STEPS
            ? stepLimit(conversation)
            : Finding.of(
                label,
                conversation.last(),
                "It ended with "
                    + Json.tree(ending).asText()
                    + (endsEmpty(conversation) ? ": the last reply is empty." : ".")));
  }

  private static boolean endsEmpty(IndexedTranscript conversation) {
    return conversation.last().stream()
        .anyMatch(
            index ->
                conversation.messages().get(index) instanceof Message.Text said
                    && said.text().isBlank());
  }

  private static Finding stepLimit(IndexedTranscript conversation) {
    List<Message> messages = conversation.messages();
    List<Integer> turns =
        IntStream.range(0, messages.size())
            .filter(index -> messages.get(index).party() == Party.AGENT)
            .filter(index -> !(messages.get(index) instanceof Message.Result))
            .boxed()
            .toList();
    List<Integer> last = turns.subList(Math.max(0, turns.size() - LAST_TURNS), turns.size());
    long distinct = last.stream().map(index -> normalised(messages.get(index))).distinct().count();
    return last.size() == LAST_TURNS && distinct <= DISTINCT_IN_A_LOOP
        ? Finding.of(
            Label.STEP_LIMIT_LOOP,
            last,
            "Distinct turns among the agent's last " + LAST_TURNS + ": " + distinct + ".")
        : Finding.of(Label.STEP_LIMIT, conversation.last(), "It ended with max_steps.");
  }

  private static List<?> normalised(Message turn) {
    return turn instanceof Message.Calls batch
        ? batch.calls().stream().map(call -> List.of(call.name(), call.arguments())).toList()
        : LooseText.of(((Message.Text) turn).text());
  }
}
