package dev.parley.generator.domains.banking.people;

import dev.parley.domains.banking.rows.Address;
import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rows.Customer.Employment;
import dev.parley.domains.banking.rows.Customer.Gender;
import dev.parley.domains.banking.rows.Nominee;
import dev.parley.domains.banking.rows.Nominee.Relationship;
import dev.parley.generator.domains.banking.people.BankTables.GivenName;
import dev.parley.generator.domains.banking.people.BankTables.Locality;
import dev.parley.generator.domains.banking.people.BankTables.Surname;
import dev.parley.generator.random.Rng;
import dev.parley.value.Money;
import java.util.List;
import java.util.Locale;

/** Draws synthetic people, whose names, ages, work and homes belong together. */
public final class BankPeople {
  private static final int SENIOR_AGE = 60;

  private final BankTables tables;

  public BankPeople(BankTables tables) {
    this.tables = tables;
  }

  Customer customer(String id, Rng rng) {
    Locality home = rng.pick(tables.localities());
    Surname surname = surname(home, rng.fork("surname"));
    Gender gender = rng.pick(List.of(Gender.values()));
    String name = fullName(gender, surname, rng.fork("name"));
    int age = rng.chance(18) ? rng.between(SENIOR_AGE, 82) : rng.between(24, SENIOR_AGE - 1);
    Employment usual = age >= SENIOR_AGE ? Employment.RETIRED : Employment.SALARIED;
    Employment employment =
        rng.chance(age < SENIOR_AGE ? 40 : age < 70 ? 25 : 0) ? Employment.SELF_EMPLOYED : usual;
    BankTables.Profession work =
        rng.pick(
            tables.professions().stream().filter(one -> one.employment() == employment).toList());
    // The young are in the lower half of their profession's range.
    int top = age < 30 ? (work.income().low() + work.income().high()) / 2 : work.income().high();
    Money income = Money.of(rng.between(work.income().low(), top)).floorTo(Money.of(50));
    Gender other = gender == Gender.FEMALE ? Gender.MALE : Gender.FEMALE;
    Address address = address(home, rng.fork("address"));
    return new Customer(
        id,
        name,
        age,
        gender,
        age >= SENIOR_AGE,
        work.name(),
        employment,
        work.employer(),
        income,
        rng.chance(age < 30 ? 30 : 82) ? fullName(other, surname, rng.fork("spouse")) : null,
        rng.chance(4) ? Customer.Kyc.OVERDUE : Customer.Kyc.VERIFIED,
        name.toLowerCase(Locale.ROOT).replaceAll("[^a-z]+", ".")
            + rng.between(1, 99)
            + "@mail.example",
        "XXXXXX" + rng.digits(4),
        address,
        rng.chance(75) ? address : address(rng.pick(tables.localities()), rng.fork("permanent")));
  }

  public Address address(Locality locality, Rng rng) {
    String flat =
        "Flat %s0%s, %s"
            .formatted(rng.between(1, 12), rng.between(1, 6), rng.pick(tables.buildings()));
    return new Address(
        flat, locality.name(), locality.city(), locality.state(), locality.pincode());
  }

  /** The customer's spouse, or else a child or a parent, as fits their age. */
  public Nominee nextOfKin(Customer customer, Rng rng) {
    if (customer.spouse() != null && rng.chance(customer.age() > 50 ? 50 : 100)) {
      return new Nominee(customer.spouse(), Relationship.SPOUSE);
    }
    Gender gender = rng.pick(List.of(Gender.values()));
    Relationship child = gender == Gender.FEMALE ? Relationship.DAUGHTER : Relationship.SON;
    Relationship parent = gender == Gender.FEMALE ? Relationship.MOTHER : Relationship.FATHER;
    return new Nominee(relative(customer, gender, rng), customer.age() > 50 ? child : parent);
  }

  /** Somebody with the customer's surname. */
  public String relative(Customer customer, Gender gender, Rng rng) {
    Surname surname =
        tables.surnames().stream()
            .filter(one -> customer.name().endsWith(" " + one.name()))
            .findFirst()
            .orElseThrow();
    List<String> names =
        givenNames(gender, surname).stream()
            .map(given -> given.name() + " " + surname.name())
            .filter(name -> !name.equals(customer.name()) && !name.equals(customer.spouse()))
            .toList();
    return names.isEmpty() ? fullName(gender, surname, rng) : rng.pick(names);
  }

  public String stranger(Rng rng) {
    return fullName(rng.pick(List.of(Gender.values())), rng.pick(tables.surnames()), rng);
  }

  private Surname surname(Locality home, Rng rng) {
    List<Surname> local =
        tables.surnames().stream().filter(one -> one.community().equals(home.community())).toList();
    return rng.pick(local.isEmpty() || rng.chance(35) ? tables.surnames() : local);
  }

  private String fullName(Gender gender, Surname surname, Rng rng) {
    return rng.pick(givenNames(gender, surname)).name() + " " + surname.name();
  }

  private List<GivenName> givenNames(Gender gender, Surname surname) {
    List<GivenName> all =
        tables.givenNames().stream().filter(one -> one.gender() == gender).toList();
    List<GivenName> kindred =
        all.stream().filter(one -> one.community().equals(surname.community())).toList();
    return kindred.isEmpty() ? all : kindred;
  }
}
