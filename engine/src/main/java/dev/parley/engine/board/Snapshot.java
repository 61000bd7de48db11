package dev.parley.engine.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.report.CsvWriter;
import dev.parley.io.TextFiles;
import dev.parley.io.WholeFiles;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rows of every board as dated CSV and JSON files, with a manifest of their digests. */
final class Snapshot {
  static final int SCHEMA_VERSION = 1;
  static final String LATEST = "latest.manifest.json";
  static final String MANIFEST_ENDING = ".manifest.json";
  static final String DATASET = "parley-leaderboard";

  @JsonInclude(JsonInclude.Include.ALWAYS)
  record License(@Nullable String name) {}

  /** One file. Its address is relative to the manifest's. */
  record Listed(String url, long bytes, String sha256) {}

  record Listing(Listed csv, Listed json) {}

  /** What the manifest and the JSON file both begin with. */
  private record Header(
      String dataset,
      int schemaVersion,
      LocalDate snapshotDate,
      Instant retrievedAt,
      int rowCount,
      License license,
      String attribution) {}

  private record Contents(@JsonUnwrapped Header header, Listing files) {}

  private record Described(String benchmark, Board.Source source, Map<String, String> setup) {}

  private record Document(
      @JsonUnwrapped Header header,
      String methodology,
      List<Described> benchmarks,
      List<String> columns,
      List<Line> rows) {}

  /** OpenRouter's columns, then ours. */
  @JsonInclude(JsonInclude.Include.ALWAYS)
  private record Line(
      String benchmark,
      String benchmarkPageUrl,
      String modelSlug,
      String modelPermaslug,
      String modelName,
      @Nullable String providerName,
      @Nullable BigDecimal accuracy,
      @Nullable BigDecimal accuracyStdDev,
      @Nullable Integer runCount,
      @Nullable Integer totalQuestions,
      @Nullable BigDecimal avgCostPerTaskUsd,
      @Nullable BigDecimal avgDurationPerTaskMs,
      @Nullable BigDecimal avgOutputTokensPerTask,
      @Nullable Instant lastRunTimestamp,
      @Nullable BigDecimal accuracyLow,
      @Nullable BigDecimal accuracyHigh,
      @Nullable BigDecimal toolCallErrorRate) {}

  private final BoardSet boardSet;
  private final List<Line> lines;
  private final Header header;

  Snapshot(BoardSet boardSet) {
    this.boardSet = boardSet;
    lines =
        boardSet.boards().stream()
            .flatMap(
                board ->
                    board.standings().stream()
                        .flatMap(standing -> standing.providers().stream())
                        .map(row -> line(board, row)))
            .sorted(
                Comparator.comparing(Line::benchmark)
                    .thenComparing(Line::modelName)
                    .thenComparing(line -> String.valueOf(line.providerName())))
            .toList();
    header =
        new Header(
            DATASET,
            SCHEMA_VERSION,
            boardSet.date(),
            boardSet.asOf(),
            lines.size(),
            new License(boardSet.credit().license()),
            boardSet.attribution());
  }

  /**
   * Adds the files to the batch and returns their names. A dated file is never changed: other
   * figures on the same date go under the next free name, such as {@code 2026-10-12-2.csv}.
   */
  List<String> write(Path folder, WholeFiles.Batch batch) {
    byte[] csv = csv();
    byte[] json = json();
    for (int revision = 1; ; revision++) {
      String stem = boardSet.date() + (revision == 1 ? "" : "-" + revision);
      Listing listing = new Listing(listed(stem + ".csv", csv), listed(stem + ".json", json));
      byte[] manifest = Json.pretty(new Contents(header, listing)).getBytes(UTF_8);
      Map<String, byte[]> files = new LinkedHashMap<>();
      files.put(listing.csv().url(), csv);
      files.put(listing.json().url(), json);
      files.put(stem + MANIFEST_ENDING, manifest);
      if (files.entrySet().stream()
          .noneMatch(file -> holdsOther(folder.resolve(file.getKey()), file.getValue()))) {
        files.forEach(
            (name, bytes) -> {
              if (!Files.exists(folder.resolve(name))) {
                batch.add(folder.resolve(name), out -> out.write(bytes));
              }
            });
        batch.add(folder.resolve(LATEST), out -> out.write(manifest));
        return List.copyOf(files.keySet());
      }
    }
  }

  private static boolean holdsOther(Path file, byte[] bytes) {
    return Files.exists(file) && !Arrays.equals(TextFiles.bytes(file, TextFiles.MAX_BYTES), bytes);
  }

  private static Listed listed(String name, byte[] bytes) {
    return new Listed(name, bytes.length, Digests.sha256(bytes));
  }

  private static List<String> columns() {
    return Arrays.stream(Line.class.getRecordComponents())
        .map(column -> column.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT))
        .toList();
  }

  byte[] csv() {
    StringWriter text = new StringWriter();
    CsvWriter csv = new CsvWriter(text);
    csv.row(columns().stream());
    lines.forEach(line -> csv.row(Json.tree(line).valueStream().map(Snapshot::cell)));
    return text.toString().getBytes(UTF_8);
  }

  private static @Nullable Object cell(JsonNode value) {
    return value.isNumber() ? value.decimalValue() : value.textValue();
  }

  byte[] json() {
    List<Described> benchmarks =
        boardSet.boards().stream()
            .filter(board -> !board.standings().isEmpty())
            .map(board -> new Described(board.id(), board.source(), setup(board)))
            .toList();
    return Json.pretty(new Document(header, boardSet.methodology(), benchmarks, columns(), lines))
        .getBytes(UTF_8);
  }

  private static Map<String, String> setup(Board board) {
    Map<String, String> setup = new LinkedHashMap<>();
    board.facts().forEach((label, value) -> setup.put(Board.slug(label), value));
    return setup;
  }

  private static Line line(Board board, BoardRow row) {
    BoardRow.Basis basis = row.basis();
    return new Line(
        board.id(),
        "index.html#" + board.id(),
        row.slug(),
        row.slug(),
        row.name(),
        row.provider(),
        BoardSet.rounded(row.accuracy()),
        BoardSet.rounded(row.deviation()),
        basis == null ? null : basis.runs(),
        basis == null ? null : basis.tasks(),
        BoardSet.rounded(row.cost()),
        row.seconds() == null ? null : BoardSet.rounded(row.seconds().movePointRight(3)),
        BoardSet.rounded(row.outputTokens()),
        basis == null ? null : basis.lastRun(),
        basis == null ? null : BoardSet.rounded(BigDecimal.valueOf(basis.low())),
        basis == null ? null : BoardSet.rounded(BigDecimal.valueOf(basis.high())),
        BoardSet.rounded(row.toolErrorRate()));
  }
}
