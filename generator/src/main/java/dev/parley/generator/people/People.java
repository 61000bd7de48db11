package dev.parley.generator.people;

import dev.parley.generator.random.Rng;
import dev.parley.generator.text.CsvRow;
import dev.parley.generator.text.Tables;
import dev.parley.value.Canonical;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Draws people from the tables in {@code seeds/people}. */
public final class People {
  private static final String GIVEN_NAMES = "people/given_names.csv";
  private static final String SURNAMES = "people/surnames.csv";
  private static final String PLACES = "people/places.csv";
  private static final List<String> MAIL_HOSTS =
      List.of("example.com", "example.net", "example.org");

  /** Enough for a household in which no two are called the same. */
  private static final int FEWEST_NAMES = 8;

  private static final int ATTEMPTS = 100;

  private final Tables tables;
  private final List<String> givenNames;
  private final List<String> surnames;
  private final List<String> streets;
  private final List<Home.Place> places;

  public People(Tables tables) {
    this.tables = tables;
    givenNames = names(tables, GIVEN_NAMES);
    surnames = names(tables, SURNAMES);
    streets = names(tables, "people/streets.csv");
    places =
        tables.read(PLACES, "city", "state", "zip", "airport").stream().map(People::place).toList();
  }

  public List<Person> draw(int count, LocalDate today, Rng rng) {
    Set<String> taken = new HashSet<>();
    List<Person> people = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Rng own = rng.fork(i);
      Person person =
          Stream.generate(() -> person(today, own))
              .limit(ATTEMPTS)
              .filter(one -> keys(one).noneMatch(taken::contains))
              .findFirst()
              .orElseThrow(
                  () ->
                      tables.error(
                          SURNAMES,
                          "there are too few names and places for " + count + " different people"));
      keys(person).forEach(taken::add);
      people.add(person);
    }
    return List.copyOf(people);
  }

  /** Different given names, none of them the person's own. */
  public List<String> givenNamesBesides(Person person, int count, Rng rng) {
    return rng.sample(givenNames, count + 1).stream()
        .filter(name -> !name.equals(person.firstName()))
        .limit(count)
        .toList();
  }

  public String surnameBesides(String surname, Rng rng) {
    return rng.pick(surnames.stream().filter(name -> !name.equals(surname)).toList());
  }

  /** An address with another zip code, in the same state or not. */
  public Home elsewhere(Home home, boolean sameState, Rng rng) {
    Home.Place old = home.place();
    List<Home.Place> others =
        places.stream()
            .filter(
                place ->
                    !place.zip().equals(old.zip())
                        && place.state().equals(old.state()) == sameState)
            .toList();
    if (others.isEmpty()) {
      throw tables.error(
          PLACES, "it needs another zip code " + (sameState ? "in " : "outside ") + old.state());
    }
    return home(rng.pick(others), rng);
  }

  private Person person(LocalDate today, Rng rng) {
    String first = rng.pick(givenNames);
    String last = rng.pick(surnames);
    List<CreditCard> cards = new ArrayList<>();
    for (int left = rng.between(1, 2); left > 0; left--) {
      cards.add(CreditCard.besides(cards, rng));
    }
    String mailbox =
        Canonical.loose(first) + rng.pick(List.of(".", "", "-")) + Canonical.loose(last);
    return new Person(
        String.join("_", Canonical.loose(first), Canonical.loose(last), rng.digits(4)),
        first,
        last,
        today.minusYears(rng.between(21, 78)).minusDays(rng.between(1, 360)),
        mailbox + rng.digits(rng.between(2, 3)) + "@" + rng.pick(MAIL_HOSTS),
        home(rng.pick(places), rng),
        List.copyOf(cards));
  }

  private Home home(Home.Place place, Rng rng) {
    String street = rng.digits(rng.between(2, 4)) + " " + rng.pick(streets);
    return new Home(street, rng.chance(40) ? "Apt " + rng.between(2, 48) : "", place);
  }

  private static Stream<String> keys(Person person) {
    return Stream.of(
        person.id(), person.email(), Canonical.loose(person.name() + person.home().place().zip()));
  }

  private static List<String> names(Tables tables, String table) {
    List<String> names =
        tables.read(table, "name").stream().map(row -> row.text("name")).distinct().toList();
    if (names.size() < FEWEST_NAMES) {
      throw tables.error(table, "it needs at least " + FEWEST_NAMES + " different names");
    }
    return names;
  }

  private static Home.Place place(CsvRow row) {
    String state = row.text("state").toUpperCase(Locale.ROOT);
    if (!state.matches("[A-Z]{2}")) {
      throw row.error("state", "\"" + row.text("state") + "\" is not a two-letter code");
    }
    // A spreadsheet drops the leading zero of a zip code in New England.
    String zip = String.format(Locale.ROOT, "%05d", row.whole("zip", 501, 99_950));
    return new Home.Place(
        row.text("city"), state, zip, row.text("airport").toUpperCase(Locale.ROOT));
  }
}
