package dev.parley.generator.people;

import dev.parley.generator.family.Family;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Collects families of ten tasks, each briefed by {@code <domain>/briefs/<family>.ftl}. */
public final class Repertoire {
  private static final int TASKS = 10;

  private final String domain;
  private final List<Family> families = new ArrayList<>();

  /** The families that the methods of one class draw. */
  public final class Category<S> {
    private final String category;
    private final Function<Scenario, S> story;

    private Category(String category, Function<Scenario, S> story) {
      this.category = category;
      this.story = story;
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
                draw.accept(story.apply(scenario));
                scenario.brief(domain + "/briefs/" + name + ".ftl");
              }));
      return this;
    }
  }

  public Repertoire(String domain) {
    this.domain = domain;
  }

  /** Each task of a family picks from its own part of the crowd, so no two briefs can be alike. */
  public static <T> T customer(List<T> crowd, Scenario scenario, int scale, Rng rng) {
    int tasks = TASKS * scale;
    return crowd.get(scenario.index() + tasks * rng.between(0, crowd.size() / tasks - 1));
  }

  public <S> Category<S> category(String name, Function<Scenario, S> story) {
    return new Category<>(name, story);
  }

  public List<Family> families() {
    return List.copyOf(families);
  }
}
