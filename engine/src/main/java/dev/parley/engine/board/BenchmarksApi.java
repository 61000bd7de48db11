package dev.parley.engine.board;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The body of {@code GET /api/v1/benchmarks}, in the shape of OpenRouter's. */
final class BenchmarksApi {
  private static final List<String> PARAMETERS =
      List.of("source", "task_type", "benchmark_type", "max_results");
  private static final List<String> SOURCES = List.of("parley", "published");
  private static final String TASK_TYPE = "agentic";

  @JsonInclude(JsonInclude.Include.ALWAYS)
  private record Item(
      Board.Source source,
      String modelPermaslug,
      String displayName,
      String benchmarkType,
      @Nullable BigDecimal accuracy,
      @Nullable BigDecimal accuracyStddev,
      @Nullable BigDecimal avgCostPerTask,
      @Nullable Integer totalTasks,
      @Nullable Instant lastRunTimestamp) {}

  @JsonInclude(JsonInclude.Include.ALWAYS)
  private record Meta(
      Instant asOf,
      String version,
      @Nullable String source,
      @Nullable String sourceUrl,
      String citation,
      long modelCount,
      String taskType) {}

  private record Body(List<Item> data, Meta meta) {}

  private record Fault(int code, String message) {}

  private BenchmarksApi() {}

  static Leaderboard.Response answer(BoardSet boardSet, Iterable<Map.Entry<String, String>> query) {
    try {
      return new Leaderboard.Response(200, Json.pretty(body(boardSet, parameters(query))));
    } catch (BadInputException e) {
      return new Leaderboard.Response(
          400, Json.pretty(Map.of("error", new Fault(400, String.valueOf(e.getMessage())))));
    }
  }

  private static Map<String, String> parameters(Iterable<Map.Entry<String, String>> query) {
    Map<String, String> given = new HashMap<>();
    for (Map.Entry<String, String> parameter : query) {
      if (!PARAMETERS.contains(parameter.getKey())) {
        throw new BadInputException(
            "There is no parameter \"%s\". Choose from %s."
                .formatted(parameter.getKey(), String.join(", ", PARAMETERS)));
      }
      if (given.put(parameter.getKey(), parameter.getValue()) != null) {
        throw new BadInputException(parameter.getKey() + " is given twice.");
      }
    }
    return given;
  }

  private static Body body(BoardSet boardSet, Map<String, String> query) {
    String source = query.get("source");
    if (source != null && !SOURCES.contains(source)) {
      throw new BadInputException("source must be " + String.join(" or ", SOURCES) + ".");
    }
    if (!query.getOrDefault("task_type", TASK_TYPE).equals(TASK_TYPE)) {
      throw new BadInputException("task_type must be " + TASK_TYPE + ".");
    }
    String most = query.getOrDefault("max_results", "999999999");
    if (!most.matches("0*[1-9]\\d{0,17}")) {
      throw new BadInputException("max_results must be a whole number of 1 or more.");
    }
    String type = query.get("benchmark_type");
    List<Item> items =
        boardSet.boards().stream()
            .filter(board -> source == null || board.source().name().equalsIgnoreCase(source))
            .filter(
                board -> type == null || board.id().equals(type) || board.aliases().contains(type))
            .flatMap(
                board -> board.standings().stream().map(standing -> item(board, standing.row())))
            .limit(Long.parseLong(most))
            .toList();
    long models = items.stream().map(Item::displayName).distinct().count();
    return new Body(
        items,
        new Meta(boardSet.asOf(), "v1", source, null, boardSet.attribution(), models, TASK_TYPE));
  }

  private static Item item(Board board, BoardRow row) {
    BoardRow.Basis basis = row.basis();
    return new Item(
        board.source(),
        row.slug(),
        row.name(),
        board.id(),
        BoardSet.rounded(row.accuracy()),
        BoardSet.rounded(row.deviation()),
        BoardSet.rounded(row.cost()),
        basis == null ? null : basis.tasks(),
        basis == null ? null : basis.lastRun());
  }
}
