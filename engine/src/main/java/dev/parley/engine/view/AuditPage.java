package dev.parley.engine.view;

import dev.parley.engine.judge.Audit;
import dev.parley.engine.judge.AuditText;
import dev.parley.engine.judge.RatedRun;
import dev.parley.engine.judge.StoredRatings;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.Plot;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One audit: judge against reward, its figures, and whether it holds for each stored run.
 *
 * @param coverage the runs that this judge has rated
 */
record AuditPage(
    String judge,
    String about,
    boolean usable,
    String advice,
    List<String> notes,
    Plot plot,
    List<AuditText.Figure> figures,
    List<Row> configurations,
    List<Covered> coverage) {
  record Row(
      String run,
      @Nullable String href,
      String agent,
      boolean control,
      String reward,
      String score,
      String completion) {}

  /** {@code stale} is empty if the audit holds for the run. */
  record Covered(String run, String href, List<String> stale) {}

  /** A line in the list of audits. */
  record Listed(String judge, String href, boolean usable, String advice, int runs) {}

  static List<Listed> listed(RunStorage storage) {
    return found(storage).entrySet().stream()
        .map(
            one ->
                new Listed(
                    one.getValue().judge().name(),
                    "/audits/" + one.getKey(),
                    one.getValue().usable(),
                    one.getValue().advice(),
                    one.getValue().configurations().size()))
        .toList();
  }

  static AuditPage of(RunStorage storage, String id) {
    Audit audit = found(storage).get(id);
    if (audit == null) {
      throw HttpError.notFound("There is no such audit. A later one may have replaced it.");
    }
    Map<String, String> links = new HashMap<>();
    List<Covered> coverage =
        storage.readable(
            run ->
                judgements(storage, run).stream()
                    .filter(judgement -> judgement.rater().name().equals(audit.judge().name()))
                    .findFirst()
                    .map(
                        judgement -> {
                          StoredRun stored = run.copy();
                          links.put(stored.name(), Links.run(run.name()));
                          boolean control =
                              audit.configurations().stream()
                                  .anyMatch(
                                      one -> one.control() && one.run().equals(stored.name()));
                          // The control differs in its limits on purpose.
                          return new Covered(
                              run.name(),
                              Links.run(run.name()),
                              control
                                  ? List.of()
                                  : audit.staleFor(new RatedRun(stored, judgement)));
                        }));
    return new AuditPage(
        audit.judge().name(),
        audit.judge().describe()
            + " · "
            + audit.data().describe()
            + " · "
            + Formats.count(audit.tasks(), "shared task"),
        audit.usable(),
        audit.advice(),
        Stream.concat(
                audit.objections().stream().skip(1).map(more -> "Also, " + more + "."),
                audit.warnings().stream())
            .toList(),
        Plots.audit(audit, links),
        AuditText.figures(audit),
        AuditText.bestFirst(audit).stream()
            .map(
                one ->
                    new Row(
                        one.run(),
                        links.get(one.run()),
                        one.agent(),
                        one.control(),
                        Formats.percent(one.reward()),
                        AuditText.decimal(one.score()),
                        Formats.percent(one.completion())))
            .toList(),
        coverage);
  }

  /** The audits that are kept with the stored runs, each once, by a digest of its content. */
  private static Map<String, Audit> found(RunStorage storage) {
    Map<String, Audit> audits = new LinkedHashMap<>();
    storage
        .readable(
            run ->
                Optional.of(
                    judgements(storage, run).stream()
                        .flatMap(one -> Audit.keptWith(one).stream())
                        .toList()))
        .stream()
        .flatMap(List::stream)
        .forEach(audit -> audits.put(Digests.sha256(Json.text(audit)).substring(0, 12), audit));
    return audits;
  }

  private static List<StoredRatings> judgements(RunStorage storage, WatchedRun run) {
    StoredRun stored = run.stored();
    List<StoredRatings> all =
        StoredRatings.names(stored).stream()
            .flatMap(name -> StoredRatings.find(stored, name).stream())
            .toList();
    // Reading the files' state rejects a link that leads outside the viewer's folder.
    all.forEach(judgement -> RunFileState.of(judgement.folder(), storage.root()));
    return all;
  }
}
