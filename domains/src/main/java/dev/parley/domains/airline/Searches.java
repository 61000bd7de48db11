package dev.parley.domains.airline;

import dev.parley.world.View;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the flights that are on sale, full or not, in stored order. */
final class Searches {
  private final Rules rules;

  Searches(Rules rules) {
    this.rules = rules;
  }

  List<Hit> direct(View db, Requests.Search args) {
    return leaving(db.all(Flight.TABLE), args.origin(), args.date())
        .filter(flight -> rules.matches(args.destination(), flight.destination()))
        .map(flight -> Hit.of(flight, flight.on(args.date()), rules.dateOfDirectHit(args.date())))
        .toList();
  }

  List<List<Hit>> oneStop(View db, Requests.Search args) {
    List<Flight> flights = db.all(Flight.TABLE);
    List<List<Hit>> pairs = new ArrayList<>();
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

  private static Hit hit(Flight flight, String date) {
    return Hit.of(flight, flight.on(date), date);
  }
}
