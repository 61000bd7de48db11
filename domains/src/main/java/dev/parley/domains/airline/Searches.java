package dev.parley.domains.airline;

import dev.parley.world.View;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the flights that are on sale, full or not, in stored order. */
final class Searches {
  private final AirlineRules rules;

  Searches(AirlineRules rules) {
    this.rules = rules;
  }

  List<FoundFlight> direct(View db, AirlineArgs.Search args) {
    return leaving(db.all(Flight.TABLE), args.origin(), args.date())
        .filter(flight -> rules.matches(args.destination(), flight.destination()))
        .map(
            flight ->
                FoundFlight.of(flight, flight.on(args.date()), rules.dateOfDirectHit(args.date())))
        .toList();
  }

  List<List<FoundFlight>> oneStop(View db, AirlineArgs.Search args) {
    List<Flight> flights = db.all(Flight.TABLE);
    List<List<FoundFlight>> pairs = new ArrayList<>();
    for (Flight first : leaving(flights, args.origin(), args.date()).toList()) {
      String date = first.arrivesNextDay() ? rules.dayAfter(args.date()) : args.date();
      leaving(flights, first.destination(), date)
          .filter(second -> rules.matches(args.destination(), second.destination()))
          .filter(second -> rules.connects(first, second))
          .forEach(second -> pairs.add(List.of(hit(first, args.date()), hit(second, date))));
    }
    return pairs;
  }

  private Stream<Flight> leaving(List<Flight> flights, String airport, String date) {
    return flights.stream()
        .filter(
            flight ->
                rules.matches(airport, flight.origin()) && flight.availableOn(date).isPresent());
  }

  private static FoundFlight hit(Flight flight, String date) {
    return FoundFlight.of(flight, flight.on(date), date);
  }
}
