package dev.parley.generator.domains.airline;

import dev.parley.domains.airline.Passenger;
import dev.parley.domains.airline.PaymentMethod;
import dev.parley.domains.airline.User;
import dev.parley.generator.people.Home;
import dev.parley.generator.people.People;
import dev.parley.generator.people.Person;
import dev.parley.generator.random.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A customer of the airline, with what a profile does not show.
 *
 * @param companions those they travel with, of whom the first {@code saved} are on the profile
 */
record Traveller(Person person, Tier tier, List<Passenger> companions, int saved) {
  private static final int COMPANIONS = 4;

  static Traveller draw(Person person, People people, Rng rng) {
    List<Passenger> companions = new ArrayList<>();
    for (String given : people.givenNamesBesides(person, COMPANIONS, rng)) {
      String surname =
          rng.chance(55) ? person.lastName() : people.surnameBesides(person.lastName(), rng);
      companions.add(
          new Passenger(
              given, surname, person.born().plusDays(rng.between(-4000, 900)).toString()));
    }
    Tier tier =
        rng.pick(
            List.of(Tier.REGULAR, Tier.REGULAR, Tier.REGULAR, Tier.SILVER, Tier.SILVER, Tier.GOLD));
    return new Traveller(person, tier, List.copyOf(companions), rng.between(0, 2));
  }

  /** The customer, and then companions. */
  List<Passenger> party(int size) {
    Passenger self = new Passenger(person.firstName(), person.lastName(), person.born().toString());
    return Stream.concat(Stream.of(self), companions.stream()).limit(size).toList();
  }

  User profile(List<String> reservations, Rng rng) {
    Map<String, PaymentMethod> wallet = new TreeMap<>();
    person
        .cards()
        .forEach(
            card ->
                wallet.put(
                    card.id(),
                    PaymentMethod.creditCard(
                        card.id(), card.brand().toLowerCase(Locale.ROOT), card.lastFour())));
    for (PaymentMethod.Source source :
        List.of(PaymentMethod.Source.GIFT_CARD, PaymentMethod.Source.CERTIFICATE)) {
      if (rng.chance(35)) {
        String id = newId(source, rng);
        wallet.put(id, new PaymentMethod(source, id, null, null, 5.0 * rng.between(5, 60)));
      }
    }
    Home home = person.home();
    return new User(
        person.id(),
        new User.Name(person.firstName(), person.lastName()),
        new User.Address(
            home.street(),
            home.unit().isEmpty() ? null : home.unit(),
            home.place().city(),
            Home.COUNTRY,
            home.place().state(),
            home.place().zip()),
        person.email(),
        person.born().toString(),
        wallet,
        companions.subList(0, saved),
        tier.membership(),
        reservations.stream().sorted().toList());
  }

  static String newId(PaymentMethod.Source source, Rng rng) {
    return source.name().toLowerCase(Locale.ROOT) + "_" + rng.digits(7);
  }
}
