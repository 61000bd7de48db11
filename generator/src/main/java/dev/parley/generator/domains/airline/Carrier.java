package dev.parley.generator.domains.airline;

import dev.parley.generator.family.Persona;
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
record Carrier(
    AirlinePolicy policy,
    Timetable timetable,
    People people,
    Tables tables,
    List<Persona> personas,
    Map<Tier, List<Traveller>> cast) {

  Traveller anyOf(Tier tier, Rng rng) {
    return rng.pick(cast.getOrDefault(tier, List.of()));
  }
}
