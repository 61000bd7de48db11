package dev.parley.score;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CallMetricsTest {
  private static final String STAY =
      "'user_id':'U1','hotel_id':'H1','check_in_date':'2026-07-01','check_out_date':'2026-07-04','payment_method':'card'";
  private static final String TABLE =
      "'user_id':'U1','restaurant_id':'R1','primary_guest_name':'A B','number_guests':2,'price_per_person':58,'reservation_date':'2026-07-01','reservation_time':'19:00'";

  @Test
  void anExtraBookingOfTheWrongRoomStillPasses() {
    var booking = made("book", STAY + ",'room_id':'R1'", "'id':'right'");
    CallMetrics metrics =
        CallMetrics.of(
            List.of(
                made("search", "'city':'Austin','has_gym':true", "'rows':[1],'query_summary':'a'"),
                booking),
            List.of(
                made(
                    "search",
                    "'city':'Austin','has_gym':true,'state':'TX'",
                    "'rows':[1],'query_summary':'b'"),
                made("rooms", "'hotel_id':'H1'", "'rooms':[]"),
                made("book", STAY + ",'room_id':'R2'", "'id':'wrong'"),
                booking));

    assertThat(metrics.parameters()).isEqualTo(new CallMetrics.Overlap(8, 9, 8));
    assertThat(values(metrics))
        .containsExactly(0.5, 1.0, 0.6667, 0.0, 0.8889, 1.0, 0.9412, 1.0, 1.0);
    assertThat(metrics.passed()).isTrue();
  }

  @Test
  void aMergedSearchAndAnOmittedDefaultFail() {
    String search = "'city':'Austin','state':'TX','cuisine':['Thai']";
    CallMetrics metrics =
        CallMetrics.of(
            List.of(
                made("search", search, "'rows':[1,2]"),
                made("filter", "'cache_key':'k','vegan_options':true", "'rows':[2],'of':2"),
                made("book", TABLE + ",'has_private_dining':false", "'id':'t'")),
            List.of(
                made("search", search + ",'vegan_options':true", "'rows':[2]"),
                made("book", TABLE, "'id':'t'")));

    assertThat(metrics.parameters()).isEqualTo(new CallMetrics.Overlap(10, 11, 13));
    assertThat(values(metrics))
        .containsExactly(1.0, 0.6667, 0.8, 0.0, 0.9091, 0.7692, 0.8333, 0.3333, 0.3333);
    assertThat(metrics.passed()).isFalse();
  }

  @Test
  void greedyPairingFailsTheSameCallsInReverse() {
    var broad = made("search", "'city':'Austin'", "'rows':[1,2]");
    var narrow = made("search", "'city':'Austin','has_pool':true", "'rows':[2]");
    CallMetrics metrics = CallMetrics.of(List.of(broad, narrow), List.of(narrow, broad));

    assertThat(metrics.parameters()).isEqualTo(new CallMetrics.Overlap(2, 3, 3));
    assertThat(values(metrics))
        .containsExactly(1.0, 1.0, 1.0, 1.0, 0.6667, 0.6667, 0.6667, 0.5, 1.0);
    assertThat(metrics.passed()).isFalse();
  }

  @Test
  void runsAreSummedUpByPlainCounts() {
    PassCounts counts = PassCounts.of(List.of(Set.of(0, 1, 2), Set.of(0), Set.of(), Set.of(1)), 3);

    assertThat(counts.mean()).isCloseTo(0.4167, within(0.00005));
    assertThat(counts.deviation()).isCloseTo(0.1443, within(0.00005));
    assertThat(counts.passAtK()).isEqualTo(0.75);
    assertThat(counts.passHatK()).isEqualTo(0.25);
  }

  @Test
  void valuesAreComparedWithoutCasePunctuationOrOrder() {
    assertThat(
            json(
                "[['St. Louis','st louis'],[['Thai'],'thai'],[58,58.0],[[4,5],[5,4]],[['$'],['$$$$']],['TRUE',true]]"))
        .allMatch(pair -> CallMetrics.same(pair.get(0), pair.get(1)));
    assertThat(json("[['3',3],['2026-07-21 20:00','2026-07-21T20:00']]"))
        .noneMatch(pair -> CallMetrics.same(pair.get(0), pair.get(1)));
  }

  @Test
  void aVerdictKeepsItsBreakdownThroughJsonAndOneWithoutStillReads() {
    Breakdown breakdown =
        new Breakdown(
            List.of(new Breakdown.Group("services", "2", 2)),
            List.of(new Breakdown.Tally("hotel", 1, 2)),
            List.of(new Breakdown.Share("tool recall", 0.5)),
            List.of(new Breakdown.PassRule("T1-Bench", false)));
    for (Verdict verdict :
        List.of(
            new StrictVerdict(true, false, List.of(), List.of(), List.of(), 0, breakdown),
            new StrictVerdict(true, false, List.of(), List.of(), List.of(), 0))) {
      assertThat(JsonInput.convert("a verdict", Json.tree(verdict), Verdict.class))
          .isEqualTo(verdict);
    }
  }

  private static List<Double> values(CallMetrics metrics) {
    return metrics.figures().stream().map(Breakdown.Share::value).toList();
  }

  private static CallMetrics.Made made(String name, String arguments, String output) {
    return new CallMetrics.Made(
        name, (ObjectNode) json("{" + arguments + "}"), json("{" + output + "}").toString());
  }

  private static JsonNode json(String text) {
    try {
      return Json.MAPPER.readTree(text.replace('\'', '"'));
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(text, e);
    }
  }
}
