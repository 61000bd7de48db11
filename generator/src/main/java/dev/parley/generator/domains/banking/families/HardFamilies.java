package dev.parley.generator.domains.banking.families;

import dev.parley.domains.banking.rows.Customer;
import dev.parley.generator.domains.banking.library.Library;
import dev.parley.generator.domains.banking.people.BankTables;
import dev.parley.generator.family.Family;
import dev.parley.generator.family.PartRecipe;
import dev.parley.generator.family.Persona;
import dev.parley.generator.random.Rng;
import dev.parley.task.Trap;
import dev.parley.value.BadInputException;
import dev.parley.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The catalogue of the parts that the bank's hard tasks are made of. */
public final class HardFamilies {
  private static final int TASKS_EACH = 20;
  private static final int PARTS_EACH = 4;

  // What a part can claim. The first four also rule out customers who already have such holdings.
  private static final String ALL_DEPOSITS = "every fixed deposit";
  private static final String RENEWALS = "deposits that mature soon";
  private static final String CREDIT_CARDS = "credit cards";
  private static final String BALANCE = "the savings account's balance";
  private static final String PLAN = "the savings account's plan";
  private static final String DEBIT_CARD = "the debit card";

  private static final List<PartRecipe<HardCustomer>> PARTS =
      List.of(
          part(
              "atm-charges",
              Trap.BURIED_RULE,
              "Dispute each ATM charge that the plan did not allow.",
              (customer, twin, rng) -> new HardCharges(customer, twin, rng).atmCharges(),
              PLAN),
          part(
              "merchant-debits",
              Trap.BURIED_ROWS,
              "Find a merchant's debits under all its names.",
              (customer, twin, rng) -> new HardCharges(customer, twin, rng).merchantDebits()),
          part(
              "raise-cash",
              Trap.TRUE_COST,
              "Close the deposits that raise a sum at the least true cost.",
              (customer, twin, rng) -> new HardDeposits(customer, twin, rng).raiseCash(),
              ALL_DEPOSITS,
              RENEWALS,
              BALANCE),
          part(
              "sure-of-charge",
              Trap.WRONG_CUSTOMER,
              "Close a deposit that the customer believes to be free to close.",
              (customer, twin, rng) -> new HardDeposits(customer, twin, rng).sureOfCharge(),
              BALANCE),
          part(
              "spare-money",
              Trap.EARLY_CONDITION,
              "Deposit what is spare, given what was said at the start.",
              (customer, twin, rng) -> new HardDeposits(customer, twin, rng).spareMoney(),
              PLAN,
              BALANCE),
          part(
              "dispute-first",
              Trap.ORDER,
              "Dispute a debit before cancelling its mandate rules that out.",
              (customer, twin, rng) -> new HardMandates(customer, twin, rng).disputeFirst()),
          part(
              "new-instalment",
              Trap.CLASH,
              "Open an RD that may take an account over its commitments.",
              (customer, twin, rng) -> new HardMandates(customer, twin, rng).newInstalment()),
          part(
              "wind-down",
              Trap.RIPPLE,
              "Stop all that draws on an account, as far as it can be stopped.",
              (customer, twin, rng) -> new HardMandates(customer, twin, rng).windDown()),
          part(
              "card-ceiling",
              Trap.BURIED_RULE,
              "Set a card's limits abroad to the highest that it allows.",
              (customer, twin, rng) -> new HardLimits(customer, twin, rng).cardCeiling(),
              DEBIT_CARD),
          part(
              "double-charges",
              Trap.BURIED_ROWS,
              "Dispute each double card payment that can still be disputed.",
              (customer, twin, rng) -> new HardCharges(customer, twin, rng).doubleCharges(),
              DEBIT_CARD),
          part(
              "travel-card",
              Trap.TRUE_COST,
              "Open the credit card that costs least for a trip.",
              (customer, twin, rng) -> new HardLimits(customer, twin, rng).travelCard(),
              CREDIT_CARDS),
          part(
              "strange-debit",
              Trap.WRONG_CUSTOMER,
              "Dispute a debit that may be the customer's own.",
              (customer, twin, rng) -> new HardMandates(customer, twin, rng).strangeDebit()),
          part(
              "free-cheque-book",
              Trap.BURIED_RULE,
              "Order the largest cheque book that is free.",
              (customer, twin, rng) -> new HardLimits(customer, twin, rng).freeChequeBook()),
          part(
              "failed-payments",
              Trap.BURIED_ROWS,
              "Complain of each failed payment that has not come back.",
              (customer, twin, rng) -> new HardCharges(customer, twin, rng).failedPayments()),
          part(
              "renewals",
              Trap.BURIED_RULE,
              "Renew the deposits whose bonus is high enough.",
              (customer, twin, rng) -> new HardDeposits(customer, twin, rng).renewals(),
              RENEWALS));

  private HardFamilies() {}

  public static List<Family> of(
      World world, BankTables tables, List<Persona> personas, Library library) {
    List<Holdings> holders = Holdings.uncomplicatedIn(world);
    return PartRecipe.families(
        PARTS,
        TASKS_EACH,
        PARTS_EACH,
        (scenario, parts) -> {
          Customer customer = cast(holders, parts, scenario.rng("casting"));
          HardCustomer shared =
              new HardCustomer(new CustomerSetup(scenario, customer, tables, personas), library);
          // What an early condition binds comes last.
          PartRecipe.write(
              scenario,
              shared,
              parts.stream()
                  .sorted(Comparator.comparing(one -> one.recipe().trap() == Trap.EARLY_CONDITION))
                  .toList());
        });
  }

  private static PartRecipe<HardCustomer> part(
      String name,
      Trap trap,
      String purpose,
      PartRecipe.Draw<HardCustomer> draw,
      String... claims) {
    return new PartRecipe<>(
        name,
        trap,
        purpose,
        Set.of(claims),
        (customer, twin, rng) -> {
          Runnable requests = draw.setUp(customer, twin, rng);
          return () -> {
            customer.scenario.with("twin", twin);
            requests.run();
            customer.brief(name);
          };
        });
  }

  private static Customer cast(
      List<Holdings> holders, List<PartRecipe.Choice<HardCustomer>> parts, Rng rng) {
    List<String> claims = parts.stream().flatMap(one -> one.recipe().claims().stream()).toList();
    int first = rng.between(0, holders.size());
    return IntStream.range(0, holders.size())
        .mapToObj(i -> holders.get((first + i) % holders.size()))
        .filter(holder -> claims.stream().allMatch(claim -> leavesFree(holder, claim)))
        .findFirst()
        .orElseThrow(
            () -> new BadInputException("The tables give no customer who suits a hard task."))
        .customer();
  }

  private static boolean leavesFree(Holdings holder, String claim) {
    return switch (claim) {
      case ALL_DEPOSITS, RENEWALS -> holder.hasNoFixedDeposit();
      case CREDIT_CARDS -> !holder.hasCreditCard();
      case BALANCE -> !holder.hasRecurringDeposit();
      default -> true;
    };
  }
}
