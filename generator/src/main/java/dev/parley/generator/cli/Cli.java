package dev.parley.generator.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.value.BadInputException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command with UTF-8 output in any locale, and with bad input as a message and exit 2. */
public final class Cli {
  public static final int DONE = 0;
  public static final int CHECK_FAILED = 1;
  public static final int BAD_INPUT = 2;

  private Cli() {}

  public static int run(Object command, String... args) {
    return run(command, writer(FileDescriptor.out), writer(FileDescriptor.err), args);
  }

  public static int run(Object command, PrintWriter out, PrintWriter err, String... args) {
    try {
      return new CommandLine(command)
          .setOut(out)
          .setErr(err)
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setParameterExceptionHandler((e, unused) -> badUsage(e))
          .setExecutionExceptionHandler((e, line, unused) -> failed(e, line))
          .execute(args);
    } catch (OutOfMemoryError e) {
      err.println("error: Java ran out of memory. Give it more, as in: java -Xmx8g -jar ...");
      return BAD_INPUT;
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static int badUsage(ParameterException e) {
    PrintWriter err = e.getCommandLine().getErr();
    err.println("error: " + e.getMessage());
    UnmatchedArgumentException.printSuggestions(e, err);
    err.println("See --help.");
    return BAD_INPUT;
  }

  private static int failed(Exception e, CommandLine line) throws Exception {
    if (!(e instanceof BadInputException)) {
      throw e;
    }
    // A message may quote the user's file, and a terminal obeys control characters.
    line.getErr()
        .println("error: " + String.valueOf(e.getMessage()).replaceAll("[\\p{Cc}&&[^\\n]]", " "));
    return BAD_INPUT;
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), true);
  }
}
