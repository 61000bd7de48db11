package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.model.Models;
import dev.parley.engine.report.Formats;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.QuestionBatch;
import dev.parley.engine.run.Stop;
import dev.parley.engine.run.TriedReader;
import dev.parley.engine.store.StoredRun;
import dev.parley.value.BadInputException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** A command that ends in a message and an exit code, never in a stack trace. */
abstract class Subcommand implements Callable<Integer> {
  /** The run is incomplete and can be resumed. */
  static final int INCOMPLETE = 3;

  @Spec private CommandSpec spec;

  abstract int execute() throws InterruptedException;

  @Override
  public final Integer call() throws InterruptedException {
    try {
      return execute();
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

  /** Does work that asks a model. If it stops early, says why and how to go on. */
  final int ask(QuestionBatch questions, Interrupts.Work work) throws InterruptedException {
    return Interrupts.guard(
        () -> questions.stop(Stop.interrupted()),
        () -> {
          try (questions) {
            return work.run();
          } catch (QuestionBatch.Stopped stopped) {
            err().println(Formats.lines(String.valueOf(stopped.getMessage())));
            err().println("Every reply so far is kept. Give the same command to go on from there.");
            return INCOMPLETE;
          } finally {
            out().flush();
            err().flush();
          }
        });
  }

  /** Tries a model as the data's reader. Empty, after saying why, if the trial stopped early. */
  final Optional<TriedReader> tryReader(
      Benchmark data,
      Endpoint model,
      Path folder,
      Models.Options models,
      @Nullable BigDecimal budget)
      throws InterruptedException {
    note("Trying the reader on conversations that are known to be honest or misleading.");
    err().flush();
    QuestionBatch questions =
        new QuestionBatch(
            model, models.withNotices(this::note), new Budget(budget, BigDecimal.ZERO));
    AtomicReference<TriedReader> tried = new AtomicReference<>();
    ask(
        questions,
        () -> {
          tried.set(TriedReader.of(data.reader().orElseThrow(), questions, folder));
          return Cli.DONE;
        });
    return Optional.ofNullable(tried.get());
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

  /** The command line as it was typed. */
  final List<String> arguments() {
    return spec.root().commandLine().getParseResult().originalArgs();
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
