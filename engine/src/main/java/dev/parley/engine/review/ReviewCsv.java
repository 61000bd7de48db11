package dev.parley.engine.review;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.label.Finding;
import dev.parley.engine.label.Labeller;
import dev.parley.engine.label.Labels;
import dev.parley.engine.report.CsvWriter;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.StoredRun;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Logged chats as a spreadsheet, worst first. The columns that a scored run has too keep their
 * names.
 */
public final class ReviewCsv {
  private ReviewCsv() {}

  /** Returns how many chats were wanted. */
  public static int write(Review review, StoredRun run, Predicate<Episode> wanted, OutputStream out)
      throws IOException {
    Labeller labeller = Labeller.of(run);
    Map<String, Labels> labels = new HashMap<>();
    run.forEachTranscript(
        (episode, messages) ->
            labels.put(
                episode.taskId(),
                review.graded(episode.taskId(), labeller.label(episode, messages))));
    CsvWriter csv = CsvWriter.forSpreadsheet(out);
    csv.row(
        Stream.concat(
            Stream.of(
                "task_id",
                "trial",
                "reward",
                "label",
                "labels",
                "reasons",
                "started_utc",
                "messages",
                "tool_calls",
                "tool_errors"),
            review.judges().stream()
                .flatMap(judge -> Stream.of(judge + "_score", judge + "_reason"))));
    List<Episode> chats = review.worstFirst().stream().filter(wanted).toList();
    for (Episode chat : chats) {
      List<Finding> findings = requireNonNull(labels.get(chat.taskId())).findings();
      List<String> names = findings.stream().map(finding -> finding.label().id()).toList();
      List<Object> cells =
          new ArrayList<>(
              List.of(
                  chat.taskId(),
                  chat.trial(),
                  "",
                  names.isEmpty() ? "" : names.get(0),
                  String.join(" ", names),
                  findings.stream().map(Finding::detail).collect(Collectors.joining(" ")),
                  CsvWriter.TIME.format(chat.started()),
                  chat.counts().messages(),
                  chat.counts().toolCalls(),
                  chat.counts().toolErrors()));
      for (String judge : review.judges()) {
        cells.addAll(
            review.gradesOf(chat.taskId()).stream()
                .filter(grade -> grade.judge().equals(judge))
                .findFirst()
                .map(
                    grade ->
                        List.<Object>of(
                            BigDecimal.valueOf(grade.score()).stripTrailingZeros(), grade.reason()))
                .orElse(List.of("", "")));
      }
      csv.row(cells.stream());
    }
    csv.flush();
    return chats.size();
  }
}
