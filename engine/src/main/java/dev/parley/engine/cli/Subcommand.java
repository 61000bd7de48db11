package dev.parley.engine.cli;

import dev.parley.engine.report.Formats;
import dev.parley.generator.cli.Cli;
import dev.parley.value.BadInputException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that ends in a message and an exit code, never in a stack trace. */
abstract class Subcommand implements Callable<Integer> {
  /** The run is incomplete and can be resumed. */
  static final int INCOMPLETE = 3;

  /** Parley has a bug. It is {@code EX_SOFTWARE}, so that no script takes it for a verdict. */
  static final int BUG = 70;

  @Spec private CommandSpec spec;

  abstract int execute() throws InterruptedException;

  @Override
  public final Integer call() throws InterruptedException {
    try {
      return execute();
    } catch (ParameterException e) {
      throw e;
    } catch (BadInputException | UncheckedIOException | InvalidPathException e) {
      err().println("error: " + Formats.lines(String.valueOf(e.getMessage())));
      return Cli.BAD_INPUT;
    } catch (RuntimeException bug) {
      if (host().environment().containsKey("PARLEY_DEBUG")) {
        bug.printStackTrace(err());
      }
      err().println("error: Parley has a bug: " + Formats.line(bug.toString()));
      err().println("Set PARLEY_DEBUG=1 to see where.");
      return BUG;
    }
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
