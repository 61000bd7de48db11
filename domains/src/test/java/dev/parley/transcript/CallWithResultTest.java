package dev.parley.transcript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.value.Json;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class CallWithResultTest {
  @Test
  void resultsAreFoundByIdInAnyOrder() {
    assertThat(resultIndexes(calls("a", "b"), result("b"), result("a"))).containsExactly(2, 1);
  }

  @Test
  void callsThatShareAnIdTakeTheirResultsInTurn() {
    assertThat(resultIndexes(calls("", "", ""), result(""), result("")))
        .containsExactly(1, 2, null);
  }

  @Test
  void aLaterMessagesResultIsNotTaken() {
    assertThat(resultIndexes(calls("a"), calls("a"), result("a"))).containsExactly((Integer) null);
  }

  private static List<Integer> resultIndexes(Message... messages) {
    return CallWithResult.at(List.of(messages), 0).stream()
        .map(CallWithResult::resultIndex)
        .toList();
  }

  private static Message calls(String... ids) {
    return Message.agentCalls(
        Arrays.stream(ids).map(id -> ToolCall.of(id, "tool", Json.object())).toList());
  }

  private static Message result(String id) {
    return new Message.Result(Party.AGENT, id, "", false);
  }
}
