package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.parley.command.Cli;
import dev.parley.engine.benchmark.tau2.Tau2Export;
import dev.parley.engine.board.Submission;
import dev.parley.engine.report.ChatExport;
import dev.parley.engine.report.CsvExport;
import dev.parley.engine.report.Formats;
import dev.parley.engine.review.Review;
import dev.parley.engine.review.ReviewCsv;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.OutputGuard;
import dev.parley.engine.store.StoredRun;
import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Write a run in another format.")
final class ExportCommand extends Subcommand {
  enum Format {
    TAU2,
    CSV,
    CHAT,
    SUBMISSION
  }

  /** Writes the wanted conversations, and says how many there were. */
  @FunctionalInterface
  private interface Exporter {
    int write(StoredRun run, Predicate<Episode> wanted, OutputStream out) throws IOException;
  }

  @Parameters(
      paramLabel = "RUN",
      arity = "1..*",
      description = "A run, or a τ²-bench results file. chat and submission take several.")
  private List<String> runs;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = {
        "tau2 (the default): a τ²-bench results file.",
        "csv: a row for each conversation.",
        "chat: JSON Lines for fine-tuning.",
        "submission: an entry for τ²-bench's leaderboard."
      })
  private Format format = Format.TAU2;

  @Option(names = "--out", required = true, paramLabel = "FILE", description = "Where to write it.")
  private @Nullable Path out;

  @Option(
      names = "--passing-only",
      description = "With csv or chat: keep only the conversations that passed.")
  private boolean passingOnly;

  @Option(
      names = "--chat-style",
      paramLabel = "STYLE",
      description =
          "With chat: openai (the default), or trl for Hugging Face's chat templates, with arguments as objects.")
  private ChatExport.@Nullable Style chatStyle;

  @Option(
      names = "--metadata",
      description =
          "With chat: add the domain, data seed, task, family, trial and reward to each line.")
  private boolean metadata;

  @Option(
      names = "--organization",
      paramLabel = "NAME",
      description = "With submission: who submits it.")
  private String organization = "";

  @Option(
      names = "--email",
      paramLabel = "ADDRESS",
      description = "With submission: how to reach them.")
  private String email = "";

  @Option(
      names = "--model-organization",
      paramLabel = "NAME",
      description = "With submission: who made the model.")
  private String modelOrganization = "";

  @Override
  int execute() {
    checkFlags();
    List<StoredRun> stored = runs.stream().map(this::open).toList();
    Path file = host().resolve(requireNonNull(out));
    OutputGuard.requireNoPartOfRun(file, stored);
    StoredRun run = stored.get(0);
    switch (format) {
      case TAU2 -> {
        WholeFiles.replace(file, stream -> Tau2Export.write(run, stream));
        tell("Wrote " + file + ".");
      }
      case CSV ->
          conversations(
              stored,
              file,
              Review.of(run)
                  .<Exporter>map(
                      review ->
                          (logs, wanted, stream) -> ReviewCsv.write(review, logs, wanted, stream))
                  .orElse(CsvExport::write));
      case CHAT -> {
        ChatExport.Style style = requireNonNullElse(chatStyle, ChatExport.Style.OPENAI);
        conversations(stored, file, new ChatExport(style, metadata)::write);
        stored.stream()
            .map(ChatExport::caveats)
            .flatMap(List::stream)
            .distinct()
            .forEach(this::warn);
      }
      case SUBMISSION -> submission(stored, file);
    }
    return Cli.DONE;
  }

  private void checkFlags() {
    if (passingOnly && format != Format.CSV && format != Format.CHAT) {
      throw new BadInputException("--passing-only goes with --format csv or chat.");
    }
    if ((metadata || chatStyle != null) && format != Format.CHAT) {
      throw new BadInputException("--metadata and --chat-style go with --format chat.");
    }
    List<String> sender = List.of(organization, email, modelOrganization);
    if (format == Format.SUBMISSION) {
      if (sender.stream().anyMatch(String::isBlank)) {
        throw new BadInputException(
            "A submission needs --organization, --email and --model-organization.");
      }
    } else if (!sender.stream().allMatch(String::isEmpty)) {
      throw new BadInputException(
          "--organization, --email and --model-organization go with --format submission.");
    } else if (runs.size() > 1 && format != Format.CHAT) {
      throw new BadInputException("This format takes one run, not " + runs.size() + ".");
    }
  }

  private void conversations(List<StoredRun> stored, Path file, Exporter exporter) {
    AtomicInteger written = new AtomicInteger();
    WholeFiles.replace(
        file,
        stream -> {
          for (StoredRun run : stored) {
            written.addAndGet(
                exporter.write(run, episode -> !passingOnly || episode.isPassed(), stream));
          }
        });
    int planned = stored.stream().mapToInt(run -> run.manifest().planned()).sum();
    tell(
        "Wrote %s of the %s %s to %s."
            .formatted(
                Formats.number(written.get()),
                stored.size() == 1 ? "run's" : "runs'",
                Formats.count(planned, "conversation"),
                file));
  }

  private void submission(List<StoredRun> stored, Path file) {
    Submission submission =
        Submission.of(
            stored,
            new Submission.Sender(organization, email, modelOrganization),
            LocalDate.now(ZoneOffset.UTC));
    WholeFiles.replace(file, stream -> stream.write(submission.json().getBytes(UTF_8)));
    tell("Wrote " + file + ".");
    submission.warnings().forEach(this::warn);
  }

  private void warn(String warning) {
    tell("warning: " + Formats.line(warning));
  }
}
