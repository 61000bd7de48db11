package com.example.gym;

import com.example.gym.Rows.Booking;
import com.example.gym.Rows.GymClass;
import com.example.gym.Rows.Member;
import com.example.gym.Rows.Rules;
import dev.parley.domain.Domain;
import dev.parley.generator.family.Business;
import dev.parley.generator.family.DomainGenerator;
import dev.parley.generator.family.Family;
import dev.parley.generator.family.Inputs;
import dev.parley.generator.family.Move;
import dev.parley.generator.family.Persona;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.random.Rng;
import dev.parley.generator.text.CsvRow;
import dev.parley.task.Fact;
import dev.parley.value.Money;
import dev.parley.world.World;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** Draws the gym's timetable, policy and tasks from a seed. Every member is synthetic. */
public final class GymGenerator implements DomainGenerator {
  private static final LocalDate TODAY = LocalDate.of(2026, 3, 2);
  private static final int DAYS = 14;

  @Override
  public String name() {
    return Gym.NAME;
  }

  @Override
  public Domain domain() {
    return new Gym();
  }

  @Override
  public int datasetVersion() {
    return 1;
  }

  @Override
  public Business build(Inputs inputs) {
    Rng rng = inputs.rng(name());
    Rules rules =
        new Rules(TODAY, rng.fork("days").between(3, 6), Money.of(rng.fork("fee").between(7, 11)));
    World.Builder world = World.builder().add(Rules.TABLE, rules);
    int number = 100;
    for (CsvRow row : inputs.tables().read("gym/classes.csv", "name", "price")) {
      for (int day = 1; day <= DAYS; day++) {
        world.add(
            GymClass.TABLE,
            new GymClass(
                "C" + number++, row.text("name"), TODAY.plusDays(day), row.money("price")));
      }
    }
    List<Persona> personas = Persona.of("any", inputs.tables());
    return new Business(
        world.build(),
        inputs.templates().render("gym/policy.ftl", Map.of("rules", rules)),
        List.of(
            new Family("book", "booking", 20, "Book a class.", task -> book(task, personas)),
            new Family(
                "cancel-if-free",
                "cancelling",
                20,
                "Cancel only if there is no fee.",
                task -> cancelIfFree(task, personas))));
  }

  private static Member signIn(Scenario task, List<Persona> personas) {
    task.playedAs(task.rng("persona").pick(personas));
    String number = task.rng("member").digits(6);
    return task.with(
        "member", task.given(Member.SIGNED_IN, new Member("M" + number, "Member " + number)));
  }

  private static void book(Scenario task, List<Persona> personas) {
    signIn(task, personas);
    GymClass wanted = task.with("wanted", task.rng("class").pick(task.db().all(GymClass.TABLE)));
    task.request("book");
    Move<?> lookUp = task.call(Gym.FIND, new Gym.Find(wanted.name()));
    task.call(Gym.BOOK, new Gym.Book(wanted.classId()))
        .after(lookUp)
        .approvedOn(Fact.dollars("the price", wanted.price()));
    task.brief("gym/book.ftl");
  }

  /** Half of these have a fee, so that an agent which always cancels loses. */
  private static void cancelIfFree(Scenario task, List<Persona> personas) {
    Member member = signIn(task, personas);
    Rules rules = task.db().get(Rules.TABLE);
    boolean free = task.variant(List.of(true, false));
    List<GymClass> fitting =
        task.db().all(GymClass.TABLE).stream()
            .filter(one -> rules.feeToCancel(one).isZero() == free)
            .toList();
    GymClass booked = task.with("booked", task.rng("class").pick(fitting));
    Booking booking = task.given(Booking.TABLE, Booking.of(member, booked));
    task.request("cancel");
    Move<?> lookUp = task.call(Gym.LIST, new Gym.Mine());
    if (free) {
      task.call(Gym.CANCEL, new Gym.Cancel(booking.bookingId(), "Cannot come."))
          .after(lookUp)
          .approvedOn(Fact.date("the class's date", booked.date()));
    } else {
      task.mustSay(Fact.dollars("the fee", rules.lateFee()));
    }
    task.brief("gym/cancel.ftl");
  }
}
