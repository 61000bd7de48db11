package dev.parley.domains.banking.tools;

import dev.parley.domains.banking.rows.InsurancePolicy;
import dev.parley.domains.banking.rows.Offer;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.domains.banking.rules.DepositRules;
import dev.parley.tool.Default;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.world.View;
import java.util.List;
import java.util.stream.Stream;

/** Insurance, the catalogue and offers. */
public final class ProductTools {
  public record Policies(@Doc("Full policy ids, such as POL12345678.") List<String> policyIds) {}

  public enum TypeFilter {
    DEPOSIT,
    LOAN,
    CARD,
    INSURANCE,
    OFFER,
    ALL
  }

  public record CatalogueQuery(
      @Doc("One kind of product, or offer for the customer's offers alone.") @Default("all")
          TypeFilter type) {
    boolean admits(Offer.Type kind) {
      return type == TypeFilter.ALL || type.name().equals(kind.name());
    }
  }

  public record Product(Offer.Type type, String name, String summary) {}

  public record Catalogue(List<Product> products, List<Offer> offers, String disclaimer) {}

  public static final Tool<Policies, Batch<InsurancePolicy>> INSURANCE =
      Tool.read(
              "get_insurance_details",
              "Gives the whole record of each insurance policy: cover, status and nominee.",
              Policies.class,
              (db, asked) ->
                  BankBackend.ownBatch(db, InsurancePolicy.TABLE, "policy", asked.policyIds()))
          .proving(BankBackend.each("record of", InsurancePolicy::policyId));

  public static final Tool<CatalogueQuery, Catalogue> CATALOGUE =
      Tool.read(
              "get_products_and_offers",
              "Lists the bank's products and the offers made to this customer.",
              CatalogueQuery.class,
              ProductTools::catalogue)
          .proving(
              (before, query, shown) ->
                  Stream.concat(
                          shown.products().stream().map(product -> "product " + product.name()),
                          shown.offers().stream().map(ProductTools::listing))
                      .toList());

  private ProductTools() {}

  /** The evidence of having seen an offer. */
  public static String listing(Offer offer) {
    return "offer " + offer.offerId();
  }

  private static Catalogue catalogue(View db, CatalogueQuery query) {
    return new Catalogue(
        products(BankBackend.rules(db)).stream()
            .filter(product -> query.admits(product.type()))
            .toList(),
        db.where(Offer.BY_CUSTOMER, BankBackend.customerId(db)).stream()
            .filter(offer -> query.type() == TypeFilter.OFFER || query.admits(offer.type()))
            .toList(),
        "An offer is an invitation and not a sanction. Only the rate card gives the rate that applies.");
  }

  private static List<Product> products(BankRules rules) {
    return List.of(
        new Product(
            Offer.Type.DEPOSIT, "Fixed deposit", "One sum of " + limits(rules.deposits().fixed())),
        new Product(
            Offer.Type.DEPOSIT,
            "Recurring deposit",
            "A monthly sum of " + limits(rules.deposits().recurring())),
        new Product(
            Offer.Type.LOAN, "Home loan", "To buy or build a home, with no foreclosure charge."),
        new Product(Offer.Type.LOAN, "Personal loan", "Unsecured, at a fixed rate."),
        new Product(
            Offer.Type.LOAN,
            "Gold loan",
            "Up to " + rules.loans().goldLoanToValue() + "% of the value of pledged gold."),
        new Product(Offer.Type.CARD, "Debit card", "Comes with a savings account."),
        new Product(Offer.Type.CARD, "Credit card", "With a limit that depends on income."),
        new Product(
            Offer.Type.INSURANCE,
            "Insurance",
            "Life, health and accident cover from partner insurers."));
  }

  private static String limits(DepositRules.Product product) {
    return "%s or more, for %s to %s months."
        .formatted(product.minimum().inRupees(), product.shortest(), product.longest());
  }
}
