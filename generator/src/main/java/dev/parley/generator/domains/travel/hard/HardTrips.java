package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.generator.domains.travel.data.TravelTables;
import dev.parley.generator.family.HardSplit;
import dev.parley.generator.family.PartRecipe;
import dev.parley.generator.family.Persona;
import dev.parley.generator.random.Rng;
import dev.parley.generator.text.Templates;
import dev.parley.task.Trap;
import dev.parley.world.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Travel's hard split: its policy, and tasks that each combine three or four parts. */
public final class HardTrips {
  private static final int TASKS_PER_PART = 13;

  /** Home, and a city for each of four parts, of which one needs a second. */
  private static final int CITIES = 6;

  /** Of each kind of business in a city, so that there is a field to choose from. */
  private static final int BUSINESSES = 16;

  private static final List<PartRecipe<Traveller>> PARTS =
      List.of(
          EarlyConditions.EXTRA_GUEST,
          EarlyConditions.TRIP_BUDGET,
          Ripples.LATER_RETURN,
          Ripples.LATER_ARRIVAL,
          Clashes.SHOW_NIGHT,
          Clashes.EARLY_DINNER,
          Clashes.MOVED_LUNCH,
          Bargains.CONNECTION,
          Bargains.CHEAPEST_STAY,
          Mistakes.NEAR_HOTEL,
          Mistakes.FALSE_REASON,
          Ripples.SAVER_ROOM,
          CalledOff.PART,
          Closures.RESTAURANT,
          Closures.HOTEL,
          Closures.VEHICLE);

  private HardTrips() {}

  /** Null if a user's own tables are too small for the parts. */
  public static @Nullable HardSplit split(
      View catalogue, TravelTables tables, List<Persona> personas, Templates templates) {
    if (tables.cities().size() < CITIES
        || !tables.cities().stream().allMatch(city -> isLargeEnough(catalogue, city))) {
      return null;
    }
    return new HardSplit(
        templates.render("travel/hard/policy.ftl", Timing.MINUTES),
        PartRecipe.families(
            PARTS,
            TASKS_PER_PART,
            (scenario, parts) ->
                PartRecipe.write(
                    scenario,
                    new Traveller(scenario, tables, personas, templates),
                    earlyConditionsLast(withNotices(parts, scenario.rng("notices"))))));
  }

  private static boolean isLargeEnough(View catalogue, TravelTables.City city) {
    return Set.copyOf(city.neighborhoods()).size() > 1
        && Stream.of(ListingType.HOTELS, ListingType.VEHICLES)
            .allMatch(shelf -> Listing.in(catalogue, shelf, city.name()).size() >= BUSINESSES);
  }

  /** Notices fill a task's fourth place where it is free, as they take the most searching. */
  private static List<PartRecipe.Choice<Traveller>> withNotices(
      List<PartRecipe.Choice<Traveller>> parts, Rng rng) {
    List<PartRecipe.Choice<Traveller>> all = new ArrayList<>(parts);
    if (all.size() == 3
        && all.stream().noneMatch(part -> part.recipe().trap() == Trap.BURIED_RULE)) {
      PartRecipe<Traveller> extra =
          rng.pick(List.of(Closures.RESTAURANT, Closures.HOTEL, Closures.VEHICLE));
      all.add(rng.between(0, all.size()), new PartRecipe.Choice<>(extra, false));
    }
    return all;
  }

  /** So that the other parts lie between a condition and the request that it binds. */
  private static List<PartRecipe.Choice<Traveller>> earlyConditionsLast(
      List<PartRecipe.Choice<Traveller>> parts) {
    return parts.stream()
        .sorted(Comparator.comparing(part -> part.recipe().trap() == Trap.EARLY_CONDITION))
        .toList();
  }
}
