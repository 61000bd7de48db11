package dev.parley.generator.domains.banking.people;

import dev.parley.domains.banking.rows.Customer;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.generator.random.Rng;
import dev.parley.world.World;
import java.util.HashSet;
import java.util.Set;

/** Fills a bank with customers. */
public final class Population {
  private Population() {}

  public static void fill(
      World.Builder world, int customers, BankRules rules, BankTables tables, Rng rng) {
    Set<String> taken = new HashSet<>();
    BankPeople people = new BankPeople(tables);
    for (int index = 0; index < customers; index++) {
      Rng own = rng.fork(index);
      Ids ids = new Ids(own.fork("ids"), taken::add);
      Customer customer = people.customer(ids.next("CUST", 8), own.fork("person"));
      world.add(Customer.TABLE, customer);
      new Portfolio(world, rules, tables, customer, ids, own).draw();
    }
  }
}
