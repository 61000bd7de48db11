package dev.parley.generator.domains.banking;

import dev.parley.domain.Domain;
import dev.parley.domains.banking.IndianBanking;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.generator.domains.banking.families.BankFamilies;
import dev.parley.generator.domains.banking.people.BankTables;
import dev.parley.generator.domains.banking.people.Population;
import dev.parley.generator.family.Business;
import dev.parley.generator.family.DomainGenerator;
import dev.parley.generator.family.Inputs;
import dev.parley.generator.family.Persona;
import dev.parley.generator.random.Rng;
import dev.parley.world.Document;
import dev.parley.world.World;
import java.util.List;
import java.util.Map;

/** The {@code indian_banking} dataset. */
public final class BankGenerator implements DomainGenerator {
  private static final int CUSTOMERS = 944;

  private static final List<String> ARTICLES =
      List.of(
          "address-changes",
          "card-controls",
          "chargebacks",
          "cheque-services",
          "deposit-insurance",
          "dormant-accounts",
          "early-closure",
          "failed-payments",
          "fixed-deposits",
          "gold-loans",
          "insurance-claims",
          "kyc",
          "loan-foreclosure",
          "lost-cards",
          "mandates",
          "nomination",
          "positive-pay",
          "recurring-deposits",
          "renewal",
          "senior-citizens",
          "statements",
          "tds",
          "unauthorised-debits",
          "upi-limits");

  @Override
  public String name() {
    return IndianBanking.NAME;
  }

  @Override
  public Domain domain() {
    return new IndianBanking();
  }

  @Override
  public int datasetVersion() {
    return 2;
  }

  @Override
  public Business build(Inputs inputs) {
    Rng rng = inputs.rng(name());
    BankRules rules = BankFigures.draw(inputs.seed(), inputs.tables(), rng.fork("rules"));
    BankTables tables = BankTables.read(inputs.tables());
    Map<String, BankRules> model = Map.of("bank", rules);
    World.Builder builder = World.builder().add(BankRules.TABLE, rules);
    for (String article : ARTICLES) {
      builder.add(
          Document.TABLE,
          new Document(
              article, inputs.templates().render(name() + "/kb/" + article + ".ftl", model)));
    }
    Population.fill(builder, CUSTOMERS * inputs.scale(), rules, tables, rng.fork("customers"));
    World world = builder.build();
    return new Business(
        world,
        inputs.templates().render(name() + "/policy.ftl", model),
        BankFamilies.of(world, tables, Persona.of("india", inputs.tables()), rng.fork("casting")));
  }
}
