package dev.parley.engine.board;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.transcript.Message;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardRulesTest {
  private static final String ROUTED = "openrouter/acme/one";

  private static JsonNode items(Leaderboard board) {
    return Sample.json(board.benchmarks(List.of()).body()).path("data");
  }

  private static Leaderboard board(Sample... runs) {
    return Leaderboard.of(List.of(runs));
  }

  private static Board only(Sample... runs) {
    List<RunGroup> setups = RunGroup.of(Stream.of(runs).map(RunResult::of).toList());
    assertThat(setups).hasSize(1);
    return Board.of(setups.get(0).id(), setups.get(0), RankingOptions.STANDARD, Sample.NOON);
  }

  private static BoardRow top(Sample... runs) {
    return only(runs).standings().get(0).row();
  }

  private static Sample[] threeRuns() {
    return new Sample[] {
      new Sample("a", ROUTED).passing(40, 50).costing("0.10"),
      new Sample("b", ROUTED).passing(36, 48).withUnscored(2).costing("0.08"),
      new Sample("c", ROUTED).passing(35, 50).costing("0.12")
    };
  }

  @Test
  void weighsEachRunByItsScoredTasks() {
    BoardRow row = top(threeRuns());

    assertThat(row.accuracy()).isEqualByComparingTo("0.75");
    assertThat(row.deviation().doubleValue()).isCloseTo(0.0411, within(0.00005));
    assertThat(row.cost().doubleValue()).isCloseTo(0.1003, within(0.00005));
    assertThat(row.seconds()).isEqualByComparingTo("60");
    assertThat(row.outputTokens()).isEqualByComparingTo("70");
    assertThat(row.basis().tasks()).isEqualTo(148);
    assertThat(only(threeRuns()).notes()).singleElement().asString().contains("2 conversations");
  }

  @Test
  void oneRunHasAnIntervalOverTasksButNoDeviation() {
    List<Integer> passes =
        Stream.of(nCopies(77, 4), nCopies(15, 3), nCopies(6, 2), nCopies(5, 1), nCopies(11, 0))
            .flatMap(List::stream)
            .toList();
    BoardRow row = top(new Sample("a", ROUTED).withTrials(4, passes));

    assertThat(row.deviation()).isNull();
    assertThat(row.accuracy().doubleValue()).isCloseTo(0.8114, within(0.00005));
    assertThat(row.basis().low()).isCloseTo(0.7441, within(0.00005));
    assertThat(row.basis().high()).isCloseTo(0.8642, within(0.00005));
  }

  @Test
  void theHeadlineIsDefaultRoutingOrElseTheLowerMiddleProvider() {
    List<Sample> runs = new ArrayList<>();
    for (int passed : List.of(30, 35, 37, 40)) {
      runs.add(
          new Sample("p" + passed, ROUTED)
              .at("p" + passed)
              .passing(passed, 50)
              .costing("0." + passed));
    }
    BoardRow median = top(runs.toArray(Sample[]::new));
    assertThat(median.accuracy()).isEqualByComparingTo("0.70");
    assertThat(median.cost()).isEqualByComparingTo("0.35");

    runs.add(new Sample("auto", ROUTED).passing(10, 50));
    Ranking.Standing standing = only(runs.toArray(Sample[]::new)).standings().get(0);
    assertThat(standing.row().provider()).isEqualTo("auto-routing");
    assertThat(standing.providers()).hasSize(5);
  }

  @Test
  void theWindowIncludesBothItsEnds() {
    Instant first = Sample.NOON.minus(Duration.ofDays(90));
    Board board =
        only(
            new Sample("early", ROUTED).finishedAt(first.minusMillis(1)),
            new Sample("first", ROUTED).finishedAt(first),
            new Sample("last", ROUTED),
            new Sample("late", ROUTED).finishedAt(Sample.NOON.plusMillis(1)));

    assertThat(board.leftOut()).extracting(Board.LeftOut::name).containsExactly("early", "late");
    assertThat(board.standings().get(0).row().basis().runs()).isEqualTo(2);
  }

  @Test
  void aRowNeedsFortyFiveDistinctTasks() {
    Board board =
        only(
            new Sample("a", "acme/repeats").withTrials(9, nCopies(5, 9)),
            new Sample("b", "acme/short").passing(44, 44),
            new Sample("c", "acme/enough").passing(1, 45));

    assertThat(board.standings())
        .extracting(standing -> standing.row().name())
        .containsExactly("acme/enough");
    assertThat(board.leftOut())
        .extracting(Board.LeftOut::reason)
        .containsExactly(
            "scored on 5 distinct tasks, and a row needs 45",
            "scored on 44 distinct tasks, and a row needs 45");
  }

  @Test
  void unfinishedRunsAndCopiesDoNotCount() {
    Board board =
        only(
            new Sample("a", ROUTED),
            new Sample("copy of a", ROUTED),
            new Sample("replay", ROUTED).with("replay_of", "\"a\""),
            new Sample("b", ROUTED).passing(0, 49).withUnfinished(1));

    assertThat(board.standings().get(0).row().basis().runs()).isEqualTo(1);
    assertThat(board.leftOut())
        .extracting(Board.LeftOut::reason)
        .containsExactly(
            "the same conversations as a",
            "the same conversations as a",
            "unfinished, with 1 of 50 conversations to go");
  }

  @Test
  void anUnknownCostIsNotZeroAndTakesNoPartInThePareto() {
    Board board =
        only(
            new Sample("a", ROUTED),
            new Sample("b", ROUTED).costing(null),
            new Sample("c", "acme/two").passing(10, 50));

    assertThat(board.standings().get(0).row().cost()).isNull();
    assertThat(board.standings()).extracting(Ranking.Standing::pareto).containsExactly(false, true);
    assertThat(board.standings()).noneMatch(Ranking.Standing::bestValue);
  }

  @Test
  void exactlyFivePointsBelowIsWithinReachThoughTheFractionsNeverEnd() {
    Board board =
        only(
            new Sample("a", "acme/top").passing(49, 60),
            new Sample("b", "acme/cheap").passing(46, 60).costing("0.01"));

    assertThat(board.standings())
        .extracting(Ranking.Standing::bestValue)
        .containsExactly(false, true);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "split | \"test\" | split",
        "rules/max_steps | 30 | limits",
        "rules/timeout | 30 | limits",
        "scoring_version | 2 | scoring",
        "customer/model/model | \"gpt-other\" | customer",
        "customer/model/parameters/temperature | 1 | customer",
        "data/sha256 | \"abcdef0123\" | task content"
      })
  void anotherSetupGetsAnotherBoardAndSaysWhy(String field, String value, String difference) {
    Leaderboard board = board(new Sample("a", ROUTED), new Sample("b", ROUTED).with(field, value));

    assertThat(items(board).findValuesAsText("benchmark_type")).hasSize(2).doesNotHaveDuplicates();
    assertThat(board.text()).contains("What differs: " + difference + ".");
    assertThat(board.html()).contains("What differs: " + difference + ".");
  }

  @Test
  void anEditedPolicyGetsAnotherBoard() {
    assertThat(
            board(new Sample("a", ROUTED), new Sample("b", ROUTED).withPolicy("Be curt.")).text())
        .contains("What differs: task content.");
  }

  @Test
  void otherSettingsMakeAnotherEntry() {
    Board board =
        only(
            new Sample("a", "gpt-9")
                .with(
                    "agent/model/parameters",
                    "{\"reasoning_effort\": \"high\", \"temperature\": 0}"),
            new Sample("b", "openai/gpt-9")
                .with(
                    "agent/model/parameters",
                    "{\"reasoning_effort\": \"low\", \"temperature\": 0.0}"),
            new Sample("c", "gpt-9")
                .with(
                    "agent/model/parameters",
                    "{\"reasoning_effort\": \"low\", \"temperature\": 0, \"seed\": 4}"));

    assertThat(board.standings())
        .extracting(standing -> standing.row().name(), standing -> standing.row().basis().runs())
        .containsExactly(
            tuple("openai/gpt-9 (reasoning_effort high)", 1),
            tuple("openai/gpt-9 (reasoning_effort low)", 2));
  }

  @ParameterizedTest
  @CsvSource({
    "openai/gpt-9, https://api.openai.com/v1/responses, openai/gpt-9, openai",
    "openai/gpt-9, https://api.openai.com.example/v1, openai/gpt-9, custom endpoint",
    "gemini/gemini-9, '', google/gemini-9, google",
    "ollama_chat/qwen:7b, '', qwen:7b, ollama",
    "openrouter/openai/gpt-9, https://openrouter.ai/api/v1, openai/gpt-9, auto-routing"
  })
  void namesTheModelApartFromItsProvider(String name, String url, String model, String provider) {
    ModelVariant variant =
        ModelVariant.of(
            new Sample("a", name).with("agent/model/url", Json.text(url)).manifest().agent());

    assertThat(List.of(variant.model(), variant.provider())).containsExactly(model, provider);
  }

  @Test
  void aBuiltInAgentIsNeverRankedOrServed() {
    Leaderboard board =
        board(
            new Sample("a", ROUTED).passing(20, 50),
            new Sample("b", "")
                .with("agent", "{\"implementation\": \"reference\"}")
                .finishedAt(Sample.NOON.plus(Duration.ofDays(200))));

    assertThat(items(board).findValuesAsText("display_name")).containsExactly("acme/one");
    assertThat(board.text()).contains("Self-check, not a model: reference, 100.0%.");
    assertThat(board.html()).contains("They are not models");
  }

  @Test
  void theToolCallErrorRateCountsResponsesAndNotCalls() {
    ToolCall good = ToolCall.of("1", "get_user_details", Json.object().put("user_id", "nobody"));
    List<Message> messages = new ArrayList<>(nCopies(10, Message.agent("Hello.")));
    messages.addAll(nCopies(9, Message.agentCalls(List.of(good))));
    messages.add(
        Message.agentCalls(
            List.of(
                good,
                good,
                good,
                ToolCall.malformed("2", good.name(), "{"),
                ToolCall.of("3", "no_such_tool", Json.object()))));

    assertThat(top(new Sample("a", ROUTED).saying(messages)).toolErrorRate())
        .isEqualByComparingTo("0.10");
  }

  @Test
  void theApiHasOpenRoutersShapeAndFilters() {
    Leaderboard board =
        Leaderboard.of(
            Stream.concat(
                    Stream.of(threeRuns()),
                    Stream.of(new Sample("d", "acme/two").passing(1, 50).costing(null)))
                .toList());
    JsonNode body =
        Sample.json(
            board
                .benchmarks(
                    Map.of("benchmark_type", "tau_bench_verified_airline", "task_type", "agentic")
                        .entrySet())
                .body());

    assertThat(body.path("meta").fieldNames())
        .toIterable()
        .containsExactly(
            "as_of", "version", "source", "source_url", "citation", "model_count", "task_type");
    assertThat(((ObjectNode) body.at("/data/0")).<ObjectNode>without("benchmark_type"))
        .isEqualTo(
            Sample.json(
                """
                {"source": "parley", "model_permaslug": "acme/one", "display_name": "acme/one",
                 "accuracy": 0.75, "accuracy_stddev": 0.0411, "avg_cost_per_task": 0.10027,
                 "total_tasks": 148, "last_run_timestamp": "2026-10-12T12:00:00Z"}"""));
    assertThat(body.at("/data/1/avg_cost_per_task").isNull()).isTrue();
    assertThat(board.benchmarks(Map.of("max_results", "1").entrySet()).body())
        .contains("\"model_count\": 1");
    assertThat(board.benchmarks(Map.of("source", "published").entrySet()).body())
        .contains("\"data\": []");
  }

  @ParameterizedTest
  @CsvSource({
    "max_results, 0",
    "max_results, x",
    "source, elsewhere",
    "task_type, coding",
    "limit, 1"
  })
  void theApiRefusesABadQuery(String name, String value) {
    Leaderboard.Response response = board().benchmarks(Map.of(name, value).entrySet());

    assertThat(response.status()).isEqualTo(400);
    assertThat(Sample.json(response.body()).at("/error/code").asInt()).isEqualTo(400);
    assertThat(Sample.json(response.body()).at("/error/message").asText()).contains(name);
  }

  @Test
  void aModelThatPassesNothingIsNoPick() {
    Sample cheap = new Sample("a", "acme/cheap").costing("0.01").passing(0, 50);
    Leaderboard none = board(cheap, new Sample("b", "acme/dear").costing("1").passing(0, 50));
    Leaderboard one = board(cheap, new Sample("b", "acme/dear").costing("1").passing(1, 50));

    assertThat(none.text()).doesNotContain("best value", "fastest", "Pareto");
    assertThat(none.html()).doesNotContain("Most accurate", "<h3>Best value");
    assertThat(one.text().lines().filter(line -> line.contains("best value")))
        .singleElement()
        .asString()
        .contains("acme/dear");
  }

  @Test
  void thePageShowsNamesAsTextAndNeedsNothingElse() {
    String hostile = "<script>alert(1)</script>\"";
    String html =
        board(
                new Sample("a", "openrouter/" + hostile).at("<img src=x>"),
                new Sample("b", "openrouter/" + hostile).at("b").costing("0"),
                new Sample("c", "acme/free").costing("0").passing(0, 50),
                new Sample("<i>", ROUTED).withUnfinished(1))
            .html();

    assertThat(html)
        .contains(
            "&lt;script&gt;alert(1)",
            "&lt;img src=x&gt;",
            "&lt;i&gt;",
            "<details>",
            "class=\"plot\"");
    assertThat(html).doesNotContain("<script", "<img", "<i>", "NaN", "∞", "/home/someone");
    assertThat(board().html()).contains("no runs to rank");
  }

  @Property(seed = "6", tries = 200)
  void paretoRowsAreThoseThatNoOtherBeats(
      @ForAll @Size(max = 12) List<@IntRange(max = 24) Integer> cells) {
    List<BoardRow> rows = new ArrayList<>();
    for (int cell : cells) {
      String name = "m" + rows.size();
      rows.add(
          new BoardRow(
              name,
              name,
              null,
              BigDecimal.valueOf(cell / 5, 1),
              null,
              BigDecimal.valueOf(cell % 5),
              null,
              null,
              null,
              null));
    }
    for (Ranking.Standing standing : Ranking.of(rows, BigDecimal.ONE)) {
      boolean beaten =
          rows.stream()
              .anyMatch(
                  other -> {
                    int accuracy = other.accuracy().compareTo(standing.row().accuracy());
                    int thrift = standing.row().cost().compareTo(other.cost());
                    return accuracy >= 0 && thrift >= 0 && accuracy + thrift > 0;
                  });
      assertThat(standing.pareto()).isEqualTo(!beaten);
    }
  }
}
