package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.Customer;
import dev.parley.generator.domains.banking.people.BankTables;
import dev.parley.generator.family.Family;
import dev.parley.generator.family.Persona;
import dev.parley.generator.family.Scenario;
import dev.parley.generator.random.Rng;
import dev.parley.value.BadInputException;
import dev.parley.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Collects the bank's families, and gives each task a customer whose holdings suit its family. */
final class BankFamilyBuilder {
  private static final String BRIEFS = "indian_banking/briefs/";

  private final BankTables tables;
  private final List<Persona> personas;
  private final Rng rng;
  private final List<Holdings> holders;
  private final List<Family> families = new ArrayList<>();

  BankFamilyBuilder(World world, BankTables tables, List<Persona> personas, Rng rng) {
    this.tables = tables;
    this.personas = personas;
    this.rng = rng;
    this.holders = Holdings.uncomplicatedIn(world);
  }

  /** {@code prefix} starts the name of each family in it, and each has this many tasks. */
  Category category(String name, String prefix, int tasks) {
    return new Category(name, prefix, tasks);
  }

  List<Family> families() {
    return List.copyOf(families);
  }

  final class Category {
    private final String category;
    private final String prefix;
    private final int tasks;

    private Category(String category, String prefix, int tasks) {
      this.category = category;
      this.prefix = prefix;
      this.tasks = tasks;
    }

    /** A family that suits any customer. */
    void add(String shortName, String purpose, Consumer<CustomerSetup> script) {
      add(shortName, purpose, anyone -> true, script);
    }

    void add(
        String shortName,
        String purpose,
        Predicate<Holdings> suits,
        Consumer<CustomerSetup> script) {
      String name = prefix + shortName;
      List<Holdings> suitable = rng.fork(name).shuffled(holders.stream().filter(suits).toList());
      if (suitable.size() < tasks) {
        throw new BadInputException(
            "The tables give %s customers who suit %s, which needs %s."
                .formatted(suitable.size(), name, tasks));
      }
      families.add(
          new Family(
              name,
              category,
              tasks,
              purpose,
              scenario ->
                  write(
                      name,
                      scenario,
                      suitable.get(scenario.index() % suitable.size()).customer(),
                      script)));
    }

    private void write(
        String name, Scenario scenario, Customer customer, Consumer<CustomerSetup> script) {
      CustomerSetup setup = new CustomerSetup(scenario, customer, tables, personas);
      scenario.brief(BRIEFS + "customer.ftl");
      scenario.answeredFrom("indian_banking/agent.ftl");
      script.accept(setup);
      scenario.brief(BRIEFS + name + ".ftl");
    }
  }
}
