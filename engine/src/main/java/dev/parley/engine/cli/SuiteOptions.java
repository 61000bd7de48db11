package dev.parley.engine.cli;

import dev.parley.engine.choose.EarlyStop;
import dev.parley.engine.run.Plan;
import dev.parley.engine.store.OutputGuard;
import dev.parley.engine.suite.Baseline;
import dev.parley.engine.suite.JunitXml;
import dev.parley.engine.suite.SuiteResult;
import dev.parley.engine.suite.SuiteRules;
import dev.parley.engine.suite.SuiteText;
import dev.parley.engine.suite.TaskResult;
import dev.parley.io.WholeFiles;
import dev.parley.value.BadInputException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** What makes {@code test} fail, and where its results go. */
final class SuiteOptions {
  private static final int MAX_RETRIES = 100;
  private static final double USUAL_MARGIN = 0.05;

  @Option(
      names = "--retries",
      paramLabel = "N",
      description =
          "Try a task that did not pass up to N more times. One that then passes is flaky. Default: 0.")
  private int retries;

  @Option(
      names = "--must-pass",
      paramLabel = "NAME",
      split = ",",
      description =
          "A task's id, family or category, where * is any text. Every attempt must pass, as with must_pass: true in the task.")
  private List<String> mustPass = new ArrayList<>();

  @Option(
      names = "--fail-under",
      paramLabel = "PERCENT",
      converter = Share.class,
      description = "Allow failures, unless the pass rate before any retry is under this.")
  private @Nullable Double failUnder;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description =
          "A saved baseline, or a stored run. What failed there may fail, and what passed there may not.")
  private @Nullable String baseline;

  @Option(
      names = "--stop-early",
      description =
          "With --baseline: stop once the pass rate is shown to be within --margin of it, or further below.")
  private boolean stopEarly;

  @Option(
      names = "--margin",
      paramLabel = "POINTS",
      converter = Positive.Points.class,
      description = "With --stop-early. Default: 5.")
  private @Nullable BigDecimal margin;

  @Option(
      names = "--save-baseline",
      paramLabel = "FILE",
      description = "Save these results as a baseline.")
  private @Nullable Path newBaseline;

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Write JUnit XML, with a test case for each task.")
  private @Nullable Path junit;

  @Option(names = "--markdown", paramLabel = "FILE", description = "Write a summary in Markdown.")
  private @Nullable Path markdown;

  /** Reads 90, 90% and 0.9 alike. */
  static final class Share implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      String digits = text.replaceFirst("%$", "");
      if (!digits.matches("\\d{1,3}(\\.\\d{1,9})?|\\.\\d{1,9}")
          || Double.parseDouble(digits) > 100) {
        throw new TypeConversionException("'" + text + "' is not a percentage from 0 to 100");
      }
      double number = Double.parseDouble(digits);
      return number <= 1 && digits.equals(text) ? number : number / 100;
    }
  }

  /** Null unless the suite may stop early. */
  EarlyStop.@Nullable Rule stoppingRule(SuiteRules rules) {
    if (!stopEarly) {
      if (margin != null) {
        throw new BadInputException("--margin goes with --stop-early.");
      }
      return null;
    }
    if (baseline == null || failUnder != null || newBaseline != null) {
      throw new BadInputException(
          "--stop-early needs --baseline. It may leave tasks out, so it cannot go with --fail-under or --save-baseline.");
    }
    return rules.stoppingRule(margin == null ? USUAL_MARGIN : margin.doubleValue() / 100);
  }

  int retries() {
    if (retries < 0 || retries > MAX_RETRIES) {
      throw new BadInputException("--retries is from 0 to " + MAX_RETRIES + ".");
    }
    return retries;
  }

  /** Also refuses, before anything is paid for, a file that results must not be written to. */
  SuiteRules rules(Plan plan, Host host, Consumer<String> notes) {
    for (Path file :
        Stream.of(newBaseline, junit, markdown)
            .filter(Objects::nonNull)
            .map(host::resolve)
            .toList()) {
      if (Files.isDirectory(file)) {
        throw new BadInputException(file + " is a folder. Name a file for the results.");
      }
      OutputGuard.requireNoPartOfRun(file, List.of());
    }
    Baseline earlier = baseline == null ? null : Baseline.open(baseline, host.workingFolder());
    if (earlier != null) {
      earlier.warnings(plan.manifest(), plan.tasks()).forEach(notes);
    }
    return new SuiteRules(SuiteRules.mustPass(plan.tasks(), mustPass), failUnder, earlier);
  }

  void write(Plan plan, SuiteResult result, Host host, Consumer<String> notes) {
    if (junit != null) {
      WholeFiles.replace(host.resolve(junit), out -> JunitXml.write(result, out));
    }
    if (markdown != null) {
      WholeFiles.replace(host.resolve(markdown), SuiteText.markdown(result));
    }
    if (newBaseline != null
        && result.tasks().stream().anyMatch(task -> task.status() == TaskResult.Status.UNSCORED)) {
      notes.accept("The baseline was not saved, because some tasks are unscored.");
    } else if (newBaseline != null) {
      Baseline.of(plan.manifest(), plan.tasks(), result).write(host.resolve(newBaseline));
    }
  }
}
