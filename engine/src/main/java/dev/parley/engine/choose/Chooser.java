package dev.parley.engine.choose;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.choose.Choice.Outcome;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Runner;
import dev.parley.engine.run.Stop;
import dev.parley.engine.stats.Race;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunIdentity;
import dev.parley.engine.store.RunIdentity.Aspect;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Carries out {@code choose}: plays the candidates until the {@link Race} is over. */
public final class Chooser {
  public static final int MAX_CANDIDATES = 50;
  private static final int MAX_FOLDER_NAME = 80;

  /** A candidate, with the plan that would play every task with it. */
  public record Candidate(String name, Plan plan) {
    public Candidate with(Plan other) {
      return new Candidate(name, other);
    }
  }

  /**
   * How the play ended.
   *
   * @param choice null if it could not begin
   * @param stop null if it reached an answer, or the end of the tasks
   */
  public record End(@Nullable Choice choice, @Nullable Stop stop) {}

  private final Path folder;
  private final List<BatchPlay.Entry> entries;
  private final BatchPlay play;
  private final Race race;
  private final Standings standings;

  /** {@code margin} is the gap, as a fraction, that does not matter. */
  public Chooser(List<Candidate> candidates, double margin, Runner.Options options) {
    check(candidates, options);
    this.folder = options.folder();
    this.entries = entries(candidates, folder);
    this.play = new BatchPlay(entries, options, task -> false);
    this.race = new Race(candidates.size(), margin);
    this.standings = new Standings(entries, play, race, margin);
  }

  /** Refuses, before anything is paid for, what the candidates or the folder would refuse. */
  public static void check(List<Candidate> candidates, Runner.Options options) {
    Path folder = options.folder();
    if (RunFolder.isAt(folder)) {
      throw new BadInputException(folder + " holds a run, and choose needs a folder of its own.");
    }
    if (Choice.isAt(folder) && !options.resume()) {
      throw new BadInputException(
          folder
              + " already holds a choice. Continue it with --auto-resume, or give another --save-to.");
    }
    if (Choice.isAt(folder)) {
      Choice.read(folder); // One of a later format must not be written over.
    }
    Set<Aspect> shared = EnumSet.of(Aspect.TASKS, Aspect.TRIALS, Aspect.SEED);
    shared.addAll(Aspect.CONDITIONS);
    Candidate first = candidates.get(0);
    if (first.plan().data().isolation() == Benchmark.Isolation.SHARED) {
      throw new BadInputException(
          "The back end has no reset hook, so each candidate would find what the last one wrote. Give it one.");
    }
    for (BatchPlay.Entry entry : entries(candidates, folder)) {
      List<String> changes =
          RunIdentity.of(entry.plan().manifest())
              .changesFrom(RunIdentity.of(first.plan().manifest()), shared);
      if (!changes.isEmpty()) {
        throw new BadInputException(
            "More than the agent differs from %s to %s: %s."
                .formatted(first.name(), entry.name(), String.join("; ", changes)));
      }
      Runner.check(entry.plan(), entry.folder(), options.resume(), options.models());
    }
  }

  private static List<BatchPlay.Entry> entries(List<Candidate> candidates, Path folder) {
    Set<String> taken = new HashSet<>(Set.of("", Choice.FILE));
    List<BatchPlay.Entry> entries = new ArrayList<>();
    for (Candidate candidate : candidates) {
      String plain =
          candidate
              .name()
              .replaceFirst("^https?://", "")
              .replaceAll("(?U)[^\\w.-]+", "-")
              .replaceAll("^[.-]+|[.-]+$", "");
      plain = plain.substring(0, Math.min(plain.length(), MAX_FOLDER_NAME));
      String name = plain;
      for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
        name = plain + "_" + copy;
      }
      entries.add(new BatchPlay.Entry(candidate.name(), candidate.plan(), folder.resolve(name)));
    }
    return entries;
  }

  /** Blocks until the play ends. The watcher is given the standings after each batch. */
  public End run(Consumer<Choice> watcher) throws InterruptedException {
    try (play) {
      Optional<Stop> refused = play.open();
      if (refused.isPresent()) {
        return new End(null, refused.get());
      }
      standings.choice(Outcome.UNFINISHED).write(folder);
      while (!race.isOver() && play.hasNext()) {
        List<Task> batch = play.next(race::isIn);
        if (!batch.isEmpty()) {
          batch.forEach(task -> race.add(task.family(), rewards(task)));
          standings.record();
          race.look();
          Choice soFar = standings.choice(Outcome.UNFINISHED);
          soFar.write(folder);
          watcher.accept(soFar);
        }
      }
      Outcome outcome = outcome();
      IntStream.range(0, entries.size()).forEach(one -> play.endEarly(one, reason(one, outcome)));
      Choice choice = standings.choice(outcome);
      choice.write(folder);
      return new End(choice, outcome.isFinal() ? null : play.stopped().orElse(null));
    }
  }

  private double[] rewards(Task task) {
    return IntStream.range(0, entries.size())
        .mapToDouble(one -> play.results(one).reward(task))
        .toArray();
  }

  private Outcome outcome() {
    if (race.isOver()) {
      return race.winner().isPresent() ? Outcome.WINNER : Outcome.WITHIN_MARGIN;
    }
    Optional<Stop> stop = play.stopped();
    if (play.isComplete() && stop.map(Stop::forBudget).orElse(true)) {
      return Outcome.OUT_OF_TASKS;
    }
    return stop.filter(Stop::forBudget).isPresent() ? Outcome.BUDGET : Outcome.UNFINISHED;
  }

  private String reason(int candidate, Outcome outcome) {
    if (!race.isIn(candidate)) {
      return "it was beaten by " + entries.get(race.beatenBy(candidate).orElseThrow()).name();
    }
    return switch (outcome) {
      case WINNER -> "every other candidate was beaten";
      case WITHIN_MARGIN -> "the remaining candidates were within the margin";
      case BUDGET -> "the budget was spent";
      case OUT_OF_TASKS, UNFINISHED -> "choose was stopped before it had an answer";
    };
  }

  /** Safe on any thread. */
  public void stop(Stop stop) {
    play.stop(stop);
  }

  /** The text with every model's keys masked. */
  public String redact(String text) {
    return play.redact(text);
  }
}
