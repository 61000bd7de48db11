package dev.parley.generator.domains.travel.trips;

import dev.parley.domains.travel.rows.Customer;
import dev.parley.domains.travel.rows.Payment;
import java.time.LocalDate;
import java.util.List;

/**
 * What all of one task's goals have in common.
 *
 * @param city where it all happens; the customer's own for an order to be had today
 * @param travellers the customer first
 * @param start the day of leaving home
 * @param end the last day in the city
 * @param card the last four digits of the one card that is used
 * @param payment for what is paid for by method and not by card
 * @param combined whether it has several services
 */
public record Trip(
    Customer customer,
    String city,
    List<String> travellers,
    LocalDate start,
    LocalDate end,
    String card,
    Payment payment,
    boolean combined) {
  public int party() {
    return travellers.size();
  }
}
