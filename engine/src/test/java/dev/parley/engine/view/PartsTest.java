package dev.parley.engine.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.label.Finding;
import dev.parley.engine.label.Label;
import dev.parley.engine.label.Labels;
import dev.parley.engine.net.HostCheck;
import dev.parley.engine.report.Axis;
import dev.parley.score.Mismatch;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import dev.parley.world.RowKey;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PartsTest {
  private static final RowKey ORDER = new RowKey("orders", "W1");

  @Test
  void aDiffOfTwoListsShowsOnlyTheValuesThatDiffer() {
    String expected = "[{\"id\":\"a\",\"price\":5},{\"id\":\"b\"}]";
    String actual = "[{\"id\":\"a\",\"price\":6}]";

    assertThat(RowDiff.of(List.of(new Mismatch(ORDER, "items", expected, actual))))
        .containsExactly(
            new RowDiff(
                "orders/W1",
                RowDiff.Kind.CHANGED,
                List.of(
                    new RowDiff.Field("items[0].price", "5", "6"),
                    new RowDiff.Field("items[1].id", "\"b\"", null))));
  }

  @Test
  void aMissingRowIsShownFieldByField() {
    RowDiff row = RowDiff.of(List.of(new Mismatch(ORDER, null, "{\"items\":[]}", null))).get(0);

    assertThat(row.kind()).isEqualTo(RowDiff.Kind.MISSING);
    assertThat(row.fields()).containsExactly(new RowDiff.Field("items", "[]", null));
  }

  @Test
  void aMissingRowIsSetAgainstTheNewRowOfItsTableThatIsMostLikeIt() {
    List<RowDiff> rows =
        RowDiff.of(
            List.of(
                new Mismatch(new RowKey("bills", "B1"), null, null, "{\"to\":1,\"sum\":5}"),
                new Mismatch(new RowKey("orders", "W0"), null, null, "{\"to\":2,\"sum\":7}"),
                new Mismatch(ORDER, null, "{\"to\":1,\"sum\":5}", null),
                new Mismatch(new RowKey("orders", "W2"), null, null, "{\"to\":1,\"sum\":6}")));

    assertThat(rows).extracting(RowDiff::key).containsExactly("bills/B1", "orders/W0", "orders/W1");
    assertThat(rows.get(2).kind()).isEqualTo(RowDiff.Kind.REPLACED);
    assertThat(rows.get(2).fields()).containsExactly(new RowDiff.Field("sum", "5", "6"));
  }

  @Test
  void resultsFoldIntoTheirCallsEvenWhenIdsRepeatAndNoneIsLost() {
    ToolCall call = ToolCall.of("same", "look", Json.object());
    List<TurnView> turns =
        TurnView.of(
            List.of(
                Message.agentCalls(List.of(call, call, ToolCall.malformed("other", "look", "{"))),
                new Message.Result(Party.AGENT, "same", "first", false),
                new Message.Result(Party.AGENT, "same", "second", true),
                new Message.Result(Party.AGENT, "unknown", "stray", false)),
            Map.of(2, List.of(new TurnView.Remark("Rejected.", true))));

    assertThat(turns).extracting(TurnView::index).containsExactly(0, 3);
    assertThat(turns.get(0).calls())
        .extracting(TurnView.Call::result)
        .containsExactly("first", "second", null);
    assertThat(turns.get(0).shows(2)).isTrue();
    assertThat(turns.get(0).remarks()).containsExactly(new TurnView.Remark("Rejected.", true));
    assertThat(turns.get(1).calls().get(0).result()).isEqualTo("stray");
  }

  @Test
  void theFirstFaultIsAnActIfThereIsOneAndOtherwiseTheEnd() {
    List<Message> messages = Collections.nCopies(9, Message.agent("Well."));
    Finding undone = new Finding(Label.MISSING_WRITE, false, List.of(8), "");
    Finding slip = new Finding(Label.MALFORMED_CALL, false, List.of(2), "");
    Finding transfer = new Finding(Label.GAVE_UP, false, List.of(6), "");

    assertThat(
            FirstFault.of(Set.of(), new Labels(List.of(undone, slip, transfer), undone), messages))
        .contains(new FirstFault(6, false));
    assertThat(FirstFault.of(Set.of(4), new Labels(List.of(undone, transfer), undone), messages))
        .contains(new FirstFault(4, false));
    assertThat(FirstFault.of(Set.of(), new Labels(List.of(undone, slip), undone), messages))
        .contains(new FirstFault(2, false));
    assertThat(FirstFault.of(Set.of(), new Labels(List.of(undone), undone), messages))
        .contains(new FirstFault(8, true));
  }

  @Test
  void aNameThatWasComparedWithoutItsSpacesGetsThemBack() {
    ToolCall call =
        ToolCall.of(
            "c",
            "book",
            Json.object().put("name", "Hiro Zimmer").put("sum", "1500.00").put("kind", "Booking"));
    Spelling spelling = new Spelling(List.of(), List.of(Message.agentCalls(List.of(call))));

    assertThat(spelling.restored("booking of 150000 for \"hirozimmer\""))
        .isEqualTo("booking of 150000 for \"Hiro Zimmer\"");
  }

  @Test
  void manyTrialsArePlottedAsAFewThatEndWithTheLast() {
    Map<Integer, Double> byK = new LinkedHashMap<>();
    IntStream.rangeClosed(1, 100).forEach(k -> byK.put(k, 1.0 / k));

    assertThat(Plots.passHats(byK).across())
        .extracting(Axis.Tick::text)
        .hasSizeLessThanOrEqualTo(9)
        .startsWith("1")
        .endsWith("100");
  }

  @Test
  void aServerOnEveryAddressAdmitsNumbersButNoStrangeName() {
    HostCheck check = new HostCheck(List.of(), true);

    assertThat(check.admits("192.0.2.1:7878")).isTrue();
    assertThat(check.admits("192.0.2.1.other.test")).isFalse();
    assertThat(check.admits(null)).isFalse();
  }
}
