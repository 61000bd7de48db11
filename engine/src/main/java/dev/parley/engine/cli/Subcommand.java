package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.report.Formats;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.QuestionBatch;
import dev.parley.engine.run.TriedReader;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.BadInputException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** A command that ends in a message and an exit code, never in a stack trace. */
abstract class Subcommand implements Callable<Integer> {
  /** The run is incomplete and can be resumed. */
  static final int INCOMPLETE = 3;

  /** Ends the command as incomplete. The user has already been told why. */
  private static final class Halted extends RuntimeException {}

  @Spec private CommandSpec spec;
  private final List<UnaryOperator<String>> masks = new ArrayList<>();

  abstract int execute() throws InterruptedException;

  @Override
  public final Integer call() throws InterruptedException {
    try {
      return execute();
    } catch (Halted e) {
      return INCOMPLETE;
    } catch (ParameterException e) {
      throw e;
    } catch (BadInputException | UncheckedIOException | InvalidPathException e) {
      tell("error: " + e.getMessage());
      return Cli.BAD_INPUT;
    } catch (RuntimeException bug) {
      return Cli.bug(bug, err(), host().environment().containsKey("PARLEY_DEBUG"));
    }
  }

  /** To standard output, at once, so that it comes before what is told next. */
  final void print(String text) {
    out().append(text).flush();
  }

  /** To standard error, with whatever a model or a file put in it kept as text. */
  final void tell(String text) {
    err().println(Formats.lines(text));
  }

  final void note(String text) {
    err().println("note: " + Formats.line(text));
  }

  final StoredRun open(String run) {
    return StoredRun.open(run, host().workingFolder());
  }

  /** Refuses a run that is named twice. */
  final List<StoredRun> openAll(List<String> names) {
    List<StoredRun> runs = names.stream().map(this::open).toList();
    Set<Path> paths = new HashSet<>();
    for (StoredRun run : runs) {
      if (!paths.add(run.path().toAbsolutePath().normalize())) {
        throw new BadInputException(run.path() + " is named twice.");
      }
    }
    return runs;
  }

  /** Says why the work stopped and how to go on, and gives the exception that ends the command. */
  final RuntimeException halt(String reason, String advice) {
    tell(reason);
    tell(advice);
    return new Halted();
  }

  /** Does the work that asks a model, and that ends the command. */
  final int ask(QuestionBatch questions, Interrupts.Work<Integer> work)
      throws InterruptedException {
    return Interrupts.guard(questions::stop, asking(questions, work));
  }

  /** The work, made to close its batch, and to halt the command if the batch stops early. */
  private <T> Interrupts.Work<T> asking(QuestionBatch questions, Interrupts.Work<T> work) {
    return () -> {
      try (questions) {
        return work.run();
      } catch (QuestionBatch.Stopped stopped) {
        throw halt(
            String.valueOf(stopped.getMessage()),
            "Every reply so far is kept. Give the same command to go on from there.");
      }
    };
  }

  /** Tries a model as the data's reader. The command halts if the trial stops early. */
  final TriedReader tryReader(
      Benchmark data,
      Endpoint model,
      Path folder,
      Models.Options models,
      @Nullable BigDecimal budget)
      throws InterruptedException {
    note("Trying the reader on conversations that are known to be honest or misleading.");
    QuestionBatch questions =
        new QuestionBatch(
            model, models.withNotices(this::note), new Budget(budget, BigDecimal.ZERO));
    return Interrupts.guardStep(
        questions::stop,
        asking(questions, () -> TriedReader.of(data.reader().orElseThrow(), questions, folder)));
  }

  /** Has {@link #redact} hide the keys that this knows of. */
  final void maskWith(UnaryOperator<String> mask) {
    masks.add(mask);
  }

  final String redact(String text) {
    String masked = text;
    for (UnaryOperator<String> mask : masks) {
      masked = mask.apply(masked);
    }
    return masked;
  }

  /** The command line that continues this one. {@code folder} is null if it already names that. */
  final String resumeHint(@Nullable Path folder, boolean resuming) {
    List<String> typed = spec.root().commandLine().getParseResult().originalArgs();
    return ResumeHint.of(typed, folder, resuming, this::redact);
  }

  /** Refuses arguments that matched nothing, and repeats none that may hold a key. */
  final void refuseUnknown(List<String> unknown, String advice) {
    if (unknown.isEmpty()) {
      return;
    }
    String first = unknown.get(0).replaceFirst("(?s)=.*", "");
    if (first.matches("--?[\\w-]+")) {
      throw new UnmatchedArgumentException(spec.commandLine(), List.of(first));
    }
    throw new ParameterException(spec.commandLine(), advice);
  }

  /** The options and arguments that this command was given. */
  final ParseResult given() {
    return spec.commandLine().getParseResult();
  }

  final CommandSpec spec() {
    return spec;
  }

  final Host host() {
    return ((EngineCommand) spec.root().userObject()).host();
  }

  final PrintWriter out() {
    return spec.commandLine().getOut();
  }

  final PrintWriter err() {
    return spec.commandLine().getErr();
  }
}
