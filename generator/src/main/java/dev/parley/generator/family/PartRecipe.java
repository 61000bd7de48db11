package dev.parley.generator.family;

import dev.parley.generator.random.Rng;
import dev.parley.task.Trap;
import dev.parley.value.Api;
import dev.parley.value.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Writes one part of a hard task, with its trap or as its twin.
 *
 * @param <C> what the parts of one task share, such as the customer
 * @param purpose what a task that is built around this part tests
 * @param claims names for what it needs to itself; two parts that share one are never combined
 */
@Api
public record PartRecipe<C>(
    String name, Trap trap, String purpose, Set<String> claims, Draw<C> draw) {
  /** Of the parts beside a task's leading one, this share in a hundred are twins. */
  private static final int TWINS = 35;

  private static final int FEWEST_PARTS = 3;
  private static final int MOST_PARTS = 4;

  /** A part is written in two passes, since a scenario takes no rows after its first call. */
  @FunctionalInterface
  public interface Draw<C> {
    /**
     * Gives the scenario the part's rows.
     *
     * @return what then writes its requests, calls and {@linkplain Scenario#shortcut shortcuts}
     */
    Runnable setUp(C shared, boolean twin, Rng rng);
  }

  /** A recipe as one task uses it. */
  public record Choice<C>(PartRecipe<C> recipe, boolean twin) {}

  /**
   * A family for each recipe. Its tasks have that part with its trap, and two or three others.
   *
   * @param shared starts a task: it signs a customer in, and gives them a persona
   */
  public static <C> List<Family> families(
      List<PartRecipe<C>> recipes, int tasksEach, Function<Scenario, C> shared) {
    return families(
        recipes, tasksEach, (scenario, parts) -> write(scenario, shared.apply(scenario), parts));
  }

  /** The same, for a business that looks at a task's parts before it calls {@link #write}. */
  public static <C> List<Family> families(
      List<PartRecipe<C>> recipes, int tasksEach, BiConsumer<Scenario, List<Choice<C>>> task) {
    return families(recipes, tasksEach, FEWEST_PARTS, task);
  }

  /** The same, with from {@code fewest} to four parts in a task, as far as their claims allow. */
  public static <C> List<Family> families(
      List<PartRecipe<C>> recipes,
      int tasksEach,
      int fewest,
      BiConsumer<Scenario, List<Choice<C>>> task) {
    return recipes.stream()
        .map(
            lead ->
                new Family(
                    HardSplit.NAME + "-" + lead.name(),
                    HardSplit.NAME,
                    tasksEach,
                    lead.purpose(),
                    scenario ->
                        task.accept(scenario, lead.among(recipes, fewest, scenario.rng("parts")))))
        .toList();
  }

  /** Sets every part up, and then writes each one's requests, in the order given. */
  public static <C> void write(Scenario scenario, C shared, List<Choice<C>> parts) {
    List<Runnable> requests = new ArrayList<>();
    for (Choice<C> part : parts) {
      PartRecipe<C> recipe = part.recipe();
      requests.add(
          recipe.draw().setUp(shared, part.twin(), scenario.rng("part").fork(recipe.name)));
    }
    for (int i = 0; i < parts.size(); i++) {
      PartRecipe<C> recipe = parts.get(i).recipe();
      scenario.part(recipe.name(), recipe.trap(), parts.get(i).twin(), requests.get(i));
    }
  }

  private List<Choice<C>> among(List<PartRecipe<C>> recipes, int fewest, Rng rng) {
    int wanted = rng.between(fewest, MOST_PARTS);
    List<Choice<C>> chosen = new ArrayList<>(List.of(new Choice<>(this, false)));
    for (PartRecipe<C> other : rng.shuffled(recipes)) {
      if (chosen.size() < wanted && chosen.stream().allMatch(one -> one.recipe().goesWith(other))) {
        chosen.add(new Choice<>(other, rng.chance(TWINS)));
      }
    }
    if (chosen.size() < FEWEST_PARTS) {
      throw new BadInputException("The part " + name + " needs two others that it can go with.");
    }
    return rng.shuffled(chosen);
  }

  private boolean goesWith(PartRecipe<C> other) {
    return !name.equals(other.name) && Collections.disjoint(claims, other.claims);
  }
}
