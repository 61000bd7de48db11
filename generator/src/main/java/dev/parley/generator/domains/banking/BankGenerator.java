package dev.parley.generator.domains.banking;

import dev.parley.domain.Domain;
import dev.parley.domains.banking.IndianBanking;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.generator.domains.banking.families.BankFamilies;
import dev.parley.generator.domains.banking.families.HardFamilies;
import dev.parley.generator.domains.banking.library.Library;
import dev.parley.generator.domains.banking.library.LibraryDocuments;
import dev.parley.generator.domains.banking.people.BankTables;
import dev.parley.generator.domains.banking.people.Population;
import dev.parley.generator.family.Business;
import dev.parley.generator.family.DomainGenerator;
import dev.parley.generator.family.HardSplit;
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
    List<String> states =
        tables.localities().stream().map(BankTables.Locality::state).distinct().toList();
    Library library = Library.draw(inputs.tables(), states, rules.today(), rng.fork("library"));
    builder.addAll(Document.TABLE, LibraryDocuments.of(library, inputs.templates()));
    Population.fill(builder, CUSTOMERS * inputs.scale(), rules, tables, rng.fork("customers"));
    World world = builder.build();
    List<Persona> personas = Persona.of("india", inputs.tables());
    return new Business(
        world,
        inputs.templates().render(name() + "/policy.ftl", model),
        BankFamilies.of(world, tables, personas, rng.fork("casting")),
        new HardSplit(
            inputs.templates().render(name() + "/hard/policy.ftl", model),
            HardFamilies.of(world, tables, personas, library)));
  }
}
