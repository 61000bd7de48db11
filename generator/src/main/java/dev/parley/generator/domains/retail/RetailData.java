package dev.parley.generator.domains.retail;

import dev.parley.domains.retail.PaymentMethod;
import dev.parley.generator.family.Persona;
import dev.parley.generator.people.CreditCard;
import dev.parley.generator.people.People;
import dev.parley.generator.people.Person;
import dev.parley.generator.text.Tables;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;

/** What every task of one seed draws on. */
record RetailData(
    RetailPolicy policy,
    Catalogue catalogue,
    List<Person> customers,
    People people,
    Tables tables,
    List<Persona> personas,
    int scale) {

  /**
   * The shop has no clock. This only gives its customers ages, so that each gets a suitable
   * persona.
   */
  static final LocalDate TODAY = LocalDate.of(2026, 6, 1);

  static PaymentMethod method(CreditCard card) {
    return PaymentMethod.creditCard(
        card.id(), card.brand().toLowerCase(Locale.ROOT), card.lastFour());
  }
}
