package dev.parley.generator.people;

import java.time.LocalDate;
import java.time.Period;
import java.util.List;

/** A synthetic adult. No two of one draw share an id, an e-mail address, or a name and zip code. */
public record Person(
    String id,
    String firstName,
    String lastName,
    LocalDate born,
    String email,
    Home home,
    List<CreditCard> cards) {

  public String name() {
    return firstName + " " + lastName;
  }

  public int ageOn(LocalDate day) {
    return Period.between(born, day).getYears();
  }
}
