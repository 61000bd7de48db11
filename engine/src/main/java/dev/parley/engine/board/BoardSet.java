package dev.parley.engine.board;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the boards as of one time, with the options that produced them. */
record BoardSet(
    Instant asOf, RankingOptions method, Leaderboard.Credit credit, List<Board> boards) {
  static final String METHOD_URL = "https://openrouter.ai/benchmarks/tau2-bench-airline";

  LocalDate date() {
    return LocalDate.ofInstant(asOf, ZoneOffset.UTC);
  }

  String valuePoints() {
    return method.valuePoints().stripTrailingZeros().toPlainString();
  }

  String attribution() {
    return (credit.attribution() == null
            ? ""
            : credit.attribution().replaceFirst("\\.?\\s*$", ". "))
        + "Ranked by Parley, following OpenRouter's method.";
  }

  String methodology() {
    return ("Finished runs of the %s days up to retrieved_at are grouped by setup, model and provider."
            + " Accuracy is weighted by each run's scored tasks. Cost, time and output tokens are"
            + " means for one task; cost and tokens are the agent's alone. Deviation is across runs."
            + " Built-in agents are left out. A benchmark whose name starts with published_ was"
            + " measured by others. Rows of different benchmarks cannot be compared.")
        .formatted(method.windowDays());
  }

  /** What sets a board apart from the others on its domain, or null if it is the only one. */
  @Nullable String differenceNote(Board board) {
    List<Board> sameDomain =
        boards.stream()
            .filter(
                other ->
                    !other.id().equals(board.id())
                        && !Collections.disjoint(other.aliases(), board.aliases()))
            .toList();
    if (sameDomain.isEmpty()) {
      return null;
    }
    String differing =
        Stream.concat(Stream.of(board), sameDomain.stream())
            .flatMap(one -> one.facts().keySet().stream())
            .distinct()
            .filter(
                label ->
                    sameDomain.stream()
                        .anyMatch(
                            other ->
                                !Objects.equals(
                                    other.facts().get(label), board.facts().get(label))))
            .map(label -> label.toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(", "));
    return "Other runs of this domain are on another board, and cannot be compared with these. What differs: "
        + differing
        + ".";
  }

  /** Everything that a reader of this board should be told. */
  List<String> notes(Board board) {
    return Stream.concat(Stream.ofNullable(differenceNote(board)), board.notes().stream()).toList();
  }

  /** A figure as it is published: to six decimals, without trailing zeros or an exponent. */
  static @Nullable BigDecimal rounded(@Nullable BigDecimal figure) {
    return figure == null
        ? null
        : new BigDecimal(
            figure.setScale(6, RoundingMode.HALF_EVEN).stripTrailingZeros().toPlainString());
  }
}
