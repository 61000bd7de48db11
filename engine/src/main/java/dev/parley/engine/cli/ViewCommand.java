package dev.parley.engine.cli;

import dev.parley.command.Cli;
import dev.parley.engine.view.Viewer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "view", description = "Browse runs and their conversations in a web browser.")
final class ViewCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "A folder of runs (default: runs), one run, or a results file.")
  private @Nullable Path folder;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Default: " + Viewer.USUAL_PORT + " if it is free. 0 takes any free port.")
  private @Nullable Integer port;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "Where to listen. Default: 127.0.0.1. The viewer has no password.")
  private String address = "127.0.0.1";

  @Option(
      names = "--allow-host",
      paramLabel = "NAME",
      description = "Another name by which browsers reach it, such as a proxy's. Repeatable.")
  private List<String> otherNames = new ArrayList<>();

  @Override
  int execute() throws InterruptedException {

    Path root = root();
    try (Viewer viewer = Viewer.start(root, address, port, otherNames)) {
      CountDownLatch stopped = new CountDownLatch(1);
      return Interrupts.guard(
          stop -> stopped.countDown(),
          () -> {
            out().println(viewer.address());
            tell("Showing the runs in " + root + ". Press Ctrl-C to stop.");
            stopped.await();
            return Cli.DONE;
          });
    }
  }

  /** As for other commands, a name that is no path is looked for under {@code runs}. */
  private Path root() {
    Path runs = host().resolve(Path.of("runs"));
    if (folder == null) {
      return runs;
    }
    Path given = host().resolve(folder);
    return Files.exists(given) || !Files.exists(runs.resolve(folder))
        ? given
        : runs.resolve(folder);
  }
}
