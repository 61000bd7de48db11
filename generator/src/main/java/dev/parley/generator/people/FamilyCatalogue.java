package dev.parley.generator.people;

import dev.parley.generator.family.Family;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Collects families of ten tasks, each briefed by {@code <domain>/briefs/<family>.ftl}. */
public final class FamilyCatalogue {
  private static final int TASKS = 10;

  private final String domain;
  private final List<Family> families = new ArrayList<>();

  /** The families that the methods of one class draw. */
  public final class Category<S> {
    private final String category;
    private final Function<Scenario, S> scenarioOf;

    private Category(String category, Function<Scenario, S> scenarioOf) {
      this.category = category;
      this.scenarioOf = scenarioOf;
    }

    public Category<S> add(String name, Consumer<S> draw, String purpose) {
      families.add(
          new Family(
              name,
              category,
              TASKS,
              purpose,
              scenario -> {
                scenario.answeredFrom(domain + "/agent.ftl");
                draw.accept(scenarioOf.apply(scenario));
                scenario.brief(domain + "/briefs/" + name + ".ftl");
              }));
      return this;
    }
  }

  public FamilyCatalogue(String domain) {
    this.domain = domain;
  }

  /**
   * Each task of a family picks from its own share of the customers, so no two briefs can be alike.
   */
  public static <T> T customer(List<T> customers, Scenario scenario, int scale, Rng rng) {
    int tasks = TASKS * scale;
    return customers.get(scenario.index() + tasks * rng.between(0, customers.size() / tasks - 1));
  }

  public <S> Category<S> category(String name, Function<Scenario, S> scenarioOf) {
    return new Category<>(name, scenarioOf);
  }

  public List<Family> families() {
    return List.copyOf(families);
  }
}
