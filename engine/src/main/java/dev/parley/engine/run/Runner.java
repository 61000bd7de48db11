package dev.parley.engine.run;

import dev.parley.engine.model.Models;
import dev.parley.engine.model.Prompt;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries out a plan in this process, from the probes to the last line on disk. */
public final class Runner implements Launcher {
  /**
   * The settings that cannot change a score.
   *
   * @param resume whether to continue a run that is already in the folder
   * @param budget US dollars over the run's whole life, or null for no limit
   * @param spentElsewhere what other runs have taken of a budget that they share with this one
   */
  public record Options(
      Path folder,
      boolean resume,
      Models.Options models,
      @Nullable BigDecimal budget,
      BigDecimal spentElsewhere) {
    public Options(
        Path folder, boolean resume, Models.Options models, @Nullable BigDecimal budget) {
      this(folder, resume, models, budget, BigDecimal.ZERO);
    }
  }

  private final OpenRun run;

  public Runner(Plan plan, Options options) {
    this.run =
        new OpenRun(
            plan,
            options.folder(),
            options.resume(),
            options.models(),
            new Budget(options.budget(), options.spentElsewhere()));
  }

  /** Refuses what a run would refuse for its settings, for a caller that must spend before it. */
  public static void check(Plan plan, Path folder, boolean resume, Models.Options options) {
    Models models = new Models(plan.prompts().stream().map(Prompt::endpoint).toList(), options);
    SentSettings.resume(folder, models);
    RunGrowth.check(plan, folder, resume, models);
  }

  @Override
  public String redact(String text) {
    return run.redact(text);
  }

  @Override
  public void stop(Stop stop) {
    run.stop(stop);
  }

  @Override
  public Progress run(Consumer<Progress> watcher) throws InterruptedException {
    try (run) {
      Optional<Stop> refused = run.probeIfNew();
      if (refused.isPresent()) {
        return Progress.unstarted(run.plan().manifest().planned(), refused.get());
      }
      run.open(episode -> {});
      return run.play(watcher);
    }
  }

  @Override
  public List<String> loadReport() {
    return run.loadReport();
  }
}
