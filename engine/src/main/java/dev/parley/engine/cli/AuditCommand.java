package dev.parley.engine.cli;

import static java.util.Objects.requireNonNull;

import dev.parley.command.Cli;
import dev.parley.command.Version;
import dev.parley.engine.judge.Audit;
import dev.parley.engine.judge.AuditText;
import dev.parley.engine.judge.Auditor;
import dev.parley.engine.report.Formats;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "audit",
    description =
        "Set a judge's scores against verified outcomes, and say what it may be used for.")
final class AuditCommand extends Subcommand {
  @Parameters(
      paramLabel = "RUN",
      arity = "1..*",
      description = "Runs that the judge has rated: six or more, on the same tasks.")
  private List<String> names;

  @Option(names = "--out", paramLabel = "FILE", description = "Where to write the audit.")
  private @Nullable Path out;

  @Option(
      names = "--judge",
      paramLabel = "NAME",
      description = "Which judge, if several have rated the runs.")
  private @Nullable String judge;

  @Option(
      names = "--check",
      paramLabel = "FILE",
      description = "Only tell whether this audit still holds for the runs. Exit 1 if it is stale.")
  private @Nullable Path check;

  @Option(names = "--json", description = "Print the audit as JSON.")
  private boolean json;

  @Override
  int execute() {
    if ((out == null) == (check == null)) {
      throw new BadInputException("Give --out FILE to make an audit, or --check FILE to test one.");
    }
    List<StoredRun> runs = openAll(names);
    if (check != null) {
      return check(Audit.read(host().resolve(check)), runs);
    }
    Path file = host().resolve(requireNonNull(out));
    if (Files.isRegularFile(file) && file.toFile().length() > 0 && !Audit.isAt(file)) {
      throw new BadInputException(file + " is no audit, and would be lost. Choose another --out.");
    }
    Auditor auditor = new Auditor(runs, judge);
    Audit audit = auditor.audit(Version.number());
    audit.write(file, auditor.runs());
    print(json ? Json.pretty(audit) : AuditText.of(audit));
    tell("\nWrote " + file + ". The viewer draws it too.");
    return Cli.DONE;
  }

  private int check(Audit audit, List<StoredRun> runs) {
    boolean fresh = true;
    for (StoredRun run : runs) {
      List<String> reasons =
          audit.rated(run).map(audit::staleFor).orElseGet(() -> List.of(audit.unrated(run)));
      out()
          .println(
              Formats.line(
                  run.name()
                      + (reasons.isEmpty() ? ": the audit holds." : ": the audit is stale.")));
      reasons.forEach(reason -> out().println("  - " + Formats.line(reason)));
      fresh &= reasons.isEmpty();
    }
    return fresh ? Cli.DONE : Cli.CHECK_FAILED;
  }
}
