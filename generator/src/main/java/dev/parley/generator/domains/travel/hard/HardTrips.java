package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.generator.domains.travel.data.TravelTables;
import dev.parley.generator.family.Family;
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

/** Travel's hard split: its policy, and tasks that each combine four parts. */
public final class HardTrips {
  private static final int TASKS_PER_PART = 13;

  private static final int PARTS_PER_TASK = 4;

  /** The share in a hundred of tasks that are given a called-off trip before the rest is drawn. */
  private static final int CALLED_OFF = 45;

  /** Of the parts beside a task's leading one, this share in a hundred are twins. */
  private static final int TWINS = 25;

  /** Home, and a city for each of four parts, of which one needs a second. */
  private static final int CITIES = 6;

  /** Of each kind of business in a city, so that there is a field to choose from. */
  private static final int BUSINESSES = 16;

  private static final PartRecipe<Traveller> CALLED_OFF_TRIP =
      part(
          "called-off",
          Trap.BURIED_ROWS,
          "A trip's bookings are scattered among others, and several are just inside or outside a fee's window.",
          CalledOff::setUp);

  private static final List<PartRecipe<Traveller>> PARTS =
      List.of(
          part(
              "extra-guest",
              Trap.EARLY_CONDITION,
              "A guest who uses a wheelchair is added to several bookings, not all of them accessible.",
              EarlyConditions::extraGuest),
          part(
              "trip-budget",
              Trap.EARLY_CONDITION,
              "A budget for a whole trip rules out the best-rated vehicles.",
              EarlyConditions::tripBudget),
          part(
              "later-return",
              Trap.RIPPLE,
              "A later flight home lengthens the stay and the rental, and spoils plans at home.",
              Ripples::laterReturn),
          part(
              "later-arrival",
              Trap.RIPPLE,
              "A later flight out spoils the first plans of a trip, whose stay cannot be shortened.",
              Ripples::laterArrival),
          part(
              "show-night",
              Trap.CLASH,
              "The best-rated shows of a week each fail for a different reason.",
              Clashes::showNight),
          part(
              "early-dinner",
              Trap.CLASH,
              "Only a restaurant near the evening's show leaves time to reach it.",
              Clashes::earlyDinner),
          part(
              "moved-lunch",
              Trap.CLASH,
              "A table that is moved would start too soon after a kayak rental across town.",
              Clashes::movedLunch),
          part(
              "connection",
              Trap.TRUE_COST,
              "The cheapest way between two cities is a pair of flights that no one search shows.",
              Bargains::connection),
          part(
              "cheapest-stay",
              Trap.TRUE_COST,
              "The cheapest room for three is in a hotel far down the list by price.",
              Bargains::cheapestStay),
          part(
              "near-hotel",
              Trap.WRONG_CUSTOMER,
              "The customer wants to dine near their hotel, and names the wrong neighborhood.",
              Mistakes::nearHotel),
          part(
              "false-reason",
              Trap.WRONG_CUSTOMER,
              "The customer cancels a rental for a reason that the hotel's listing contradicts.",
              Mistakes::falseReason),
          part(
              "saver-room",
              Trap.ORDER,
              "A stay must be shortened before its room becomes non-refundable, not after.",
              Ripples::saverRoom),
          CALLED_OFF_TRIP,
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
        PARTS.stream().map(lead -> family(lead, tables, personas, templates)).toList());
  }

  private static PartRecipe<Traveller> part(
      String name, Trap trap, String purpose, PartRecipe.Draw<Traveller> draw) {
    return new PartRecipe<>(name, trap, purpose, Set.of(), draw);
  }

  private static Family family(
      PartRecipe<Traveller> lead,
      TravelTables tables,
      List<Persona> personas,
      Templates templates) {
    return new Family(
        HardSplit.NAME + "-" + lead.name(),
        HardSplit.NAME,
        TASKS_PER_PART,
        lead.purpose(),
        scenario ->
            PartRecipe.write(
                scenario,
                new Traveller(scenario, tables, personas, templates),
                earlyConditionsLast(around(lead, scenario.rng("parts")))));
  }

  private static boolean isLargeEnough(View catalogue, TravelTables.City city) {
    return Set.copyOf(city.neighborhoods()).size() > 1
        && Stream.of(ListingType.HOTELS, ListingType.VEHICLES)
            .allMatch(shelf -> Listing.in(catalogue, shelf, city.name()).size() >= BUSINESSES);
  }

  /** Every task has one part with notices, and many a called-off trip, as these are the hardest. */
  private static List<PartRecipe.Choice<Traveller>> around(PartRecipe<Traveller> lead, Rng rng) {
    List<PartRecipe<Traveller>> wanted = new ArrayList<>(List.of(lead));
    if (lead.trap() != Trap.BURIED_RULE) {
      wanted.add(rng.pick(List.of(Closures.RESTAURANT, Closures.HOTEL, Closures.VEHICLE)));
    }
    if (rng.chance(CALLED_OFF)) {
      wanted.add(CALLED_OFF_TRIP);
    }
    wanted.addAll(
        rng.shuffled(PARTS.stream().filter(part -> part.trap() != Trap.BURIED_RULE).toList()));
    return rng.shuffled(
        wanted.stream()
            .distinct()
            .limit(PARTS_PER_TASK)
            .map(part -> new PartRecipe.Choice<>(part, !part.equals(lead) && rng.chance(TWINS)))
            .toList());
  }

  /** So that the other parts lie between a condition and the request that it binds. */
  private static List<PartRecipe.Choice<Traveller>> earlyConditionsLast(
      List<PartRecipe.Choice<Traveller>> parts) {
    return parts.stream()
        .sorted(Comparator.comparing(part -> part.recipe().trap() == Trap.EARLY_CONDITION))
        .toList();
  }
}
