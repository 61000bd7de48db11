package dev.parley.generator.domains.airline;

import dev.parley.domain.Domain;
import dev.parley.domains.airline.Airline;
import dev.parley.domains.airline.Clock;
import dev.parley.domains.airline.Fees;
import dev.parley.domains.airline.Flight;
import dev.parley.domains.airline.Reservation;
import dev.parley.domains.airline.User;
import dev.parley.generator.family.Business;
import dev.parley.generator.family.DomainGenerator;
import dev.parley.generator.family.Inputs;
import dev.parley.generator.family.Persona;
import dev.parley.generator.people.People;
import dev.parley.generator.people.Person;
import dev.parley.generator.people.Phrases;
import dev.parley.generator.random.Rng;
import dev.parley.world.World;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The {@code airline} dataset. */
public final class AirlineGenerator implements DomainGenerator {
  private static final int CUSTOMERS = 500;

  @Override
  public String name() {
    return "airline";
  }

  @Override
  public Domain domain() {
    return new Airline();
  }

  @Override
  public int datasetVersion() {
    return 2;
  }

  @Override
  public Business build(Inputs inputs) {
    Rng rng = inputs.rng(name());
    AirlinePolicy policy = AirlinePolicy.draw(rng.fork("policy"));
    Timetable timetable =
        new Timetable(Network.read(inputs.tables()), policy.now(), rng.fork("flights"));
    People people = new People(inputs.tables());
    World.Builder world =
        World.builder()
            .add(Clock.TABLE, new Clock(policy.now()))
            .add(Fees.TABLE, policy.fees())
            .addAll(Flight.TABLE, timetable.all());
    Set<String> references = new HashSet<>();
    Map<Tier, List<Traveller>> cast = new EnumMap<>(Tier.class);
    for (Person person :
        people.draw(CUSTOMERS * inputs.scale(), policy.today(), rng.fork("people"))) {
      Rng own = rng.fork("customers").fork(person.id());
      Traveller traveller = Traveller.draw(person, people, own);
      boolean travelsSoon = own.chance(30);
      List<String> held = new ArrayList<>();
      for (int day : departures(travelsSoon, own)) {
        Reservation reservation =
            new ReservationDraft(policy, timetable, traveller, own.pick(person.cards()), day, own)
                .reserve(references::add);
        world.add(Reservation.TABLE, reservation);
        held.add(reservation.reservationId());
      }
      world.add(User.TABLE, traveller.profile(held, own));
      if (!travelsSoon) {
        cast.computeIfAbsent(traveller.tier(), tier -> new ArrayList<>()).add(traveller);
      }
    }
    Map<String, Object> model =
        Map.of(
            "policy",
            policy,
            "today",
            Phrases.date(policy.today()),
            "time",
            policy.now().toLocalTime().toString());
    return new Business(
        world.build(),
        inputs.templates().render("airline/policy.ftl", model),
        AirlineFamilies.of(
            new AirlineData(
                policy,
                timetable,
                people,
                inputs.tables(),
                Persona.of("us", inputs.tables()),
                cast,
                inputs.scale())));
  }

  /** Days from today, far enough apart that no two of a customer's trips overlap. */
  private static List<Integer> departures(boolean travelsSoon, Rng rng) {
    List<Integer> days = new ArrayList<>();
    if (rng.chance(75)) {
      days.add(rng.between(-Timetable.DAYS_BACK, -12));
    }
    if (travelsSoon) {
      days.add(rng.between(-5, 14));
    }
    if (rng.chance(70)) {
      days.add(rng.between(21, Timetable.DAYS_AHEAD - ReservationDraft.LONGEST_STAY));
    }
    return days;
  }
}
