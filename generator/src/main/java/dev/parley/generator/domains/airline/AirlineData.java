package dev.parley.generator.domains.airline;

import dev.parley.generator.family.Persona;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.people.FamilyCatalogue;
import dev.parley.generator.people.People;
import dev.parley.generator.random.Rng;
import dev.parley.generator.text.Tables;
import java.util.List;
import java.util.Map;

/**
 * What every task of one seed draws on.
 *
 * @param cast the customers with no trip near today, so that a task can give them one
 */
record AirlineData(
    AirlinePolicy policy,
    Timetable timetable,
    People people,
    Tables tables,
    List<Persona> personas,
    Map<Tier, List<Traveller>> cast,
    int scale) {

  List<Traveller> members(Tier tier) {
    return cast.getOrDefault(tier, List.of());
  }

  Traveller customer(Tier tier, Scenario scenario, Rng rng) {
    return FamilyCatalogue.customer(members(tier), scenario, scale, rng);
  }
}
