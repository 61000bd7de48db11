package dev.parley.engine.cli;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.learn.Guidelines;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.store.Guidance;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Rules for the agent to read after the policy. */
final class GuidelineOptions {
  @Option(
      names = "--guidelines",
      paramLabel = "FILE",
      description = "Rules to add after the policy: what learn wrote, or a Markdown list.")
  private @Nullable Path file;

  @Option(
      names = "--min-support",
      paramLabel = "K",
      converter = Positive.Whole.class,
      description = "Only the rules that K or more tasks stand behind. Default: 1.")
  private @Nullable Integer minSupport;

  @Option(
      names = "--allow-seen-tasks",
      description =
          "Run even the tasks that the guidelines were learned from, and report them apart.")
  private boolean allowSeen;

  /** The run with the guidelines, if any were given. */
  RunSpec apply(RunSpec spec, Host host, Consumer<String> notes) {
    if (file == null) {
      if (minSupport != null || allowSeen) {
        throw new BadInputException("--min-support and --allow-seen-tasks go with --guidelines.");
      }
      return spec;
    }
    Guidelines guidelines = Guidelines.read(host.resolve(file), notes);
    int least = requireNonNullElse(minSupport, 1);
    Guidance guidance =
        guidelines.guidance(
            least, spec.data(), spec.tasks(), allowSeen, spec.players().overrides().templates());
    if (guidance == null) {
      notes.accept(
          file
              + " has no rule"
              + (least > 1 ? " with a support of " + least + " or more" : "")
              + ", so this run equals the baseline.");
    }
    return spec.guided(guidance);
  }
}
