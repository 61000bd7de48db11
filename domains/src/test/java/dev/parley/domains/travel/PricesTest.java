package dev.parley.domains.travel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.domains.travel.catalogue.SearchSpec;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Customer;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.ListingType;
import dev.parley.domains.travel.rows.Option;
import dev.parley.domains.travel.rows.Payment;
import dev.parley.domains.travel.rows.Price;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.TravelRules;
import dev.parley.domains.travel.tools.BookingTools;
import dev.parley.value.Money;
import dev.parley.world.World;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PricesTest {
  private static final LocalDate TODAY = LocalDate.of(2026, 6, 1);
  private static final Customer CUSTOMER =
      new Customer(
          "U1",
          "Ann Example",
          "ann@example.com",
          LocalDate.of(1990, 1, 1),
          "1 Oak Street",
          "Austin",
          List.of("4242"),
          Money.ZERO,
          500,
          true,
          true);
  private static final World WORLD =
      World.builder()
          .add(
              TravelRules.TABLE,
              new TravelRules(
                  "Test",
                  TODAY.atTime(11, 0),
                  Map.of(),
                  Money.of(100),
                  Money.of(50),
                  new Money(499),
                  List.of()))
          .build();

  @Test
  void anOrderIsRoundedAtEachStep() {
    Price price =
        order(
            Product.CAFE_ORDER,
            681,
            2,
            Choices.NONE.withPromoCode("cafe10").withPayments(List.of(Payment.CREDIT_CARD)));

    assertThat(List.of(price.subtotal(), price.discount(), price.tax(), price.total()))
        .map(Money::toString)
        .containsExactly("13.62", "1.36", "1.09", "13.35");
  }

  @Test
  void aStayPaysTheResortFeeEachNight() {
    Listing hotel =
        selling(
            ListingType.HOTELS,
            new Option("RM1", "king", new Money(31_814), new Money(3_458), 2, 1, List.of()));
    Choices stay =
        Choices.NONE
            .withOptionId("rm1")
            .withStartDate(TODAY.plusDays(9))
            .withEndDate(TODAY.plusDays(12));

    assertThat(BookingTools.drafted(WORLD, Product.STAY, CUSTOMER, hotel, stay).price().total())
        .hasToString("1058.16");
  }

  @Test
  void pointsThatFallShortNeedASecondMethod() {
    assertThatThrownBy(
            () ->
                order(Product.PICKUP, 1000, 1, Choices.NONE.withPayments(List.of(Payment.POINTS))))
        .hasMessageContaining("points");
    assertThat(
            order(
                    Product.PICKUP,
                    1000,
                    1,
                    Choices.NONE.withPayments(List.of(Payment.DEBIT_CARD, Payment.POINTS)))
                .points())
        .isEqualTo(500);
  }

  @Property(seed = "5")
  void aDeliveryIsWithinACentOfItsUnroundedPriceAndItsFeeIsUntaxed(
      @ForAll @IntRange(min = 1, max = 20_000) int cents,
      @ForAll @IntRange(min = 1, max = 50) int quantity) {
    Price price =
        order(
            Product.DELIVERY,
            cents,
            quantity,
            Choices.NONE
                .withPromoCode("SAVE10")
                .withAddress("1 Oak Street")
                .withPayments(List.of(Payment.CREDIT_CARD)));

    assertThat(Math.abs(price.total().minor() - (cents * quantity * 0.9 * 1.08 + 499)))
        .isLessThan(1.05);
  }

  private static Price order(Product product, int cents, int quantity, Choices rest) {
    Listing shop =
        selling(
            product.shelf(),
            new Option("IT1", "Dish", new Money(cents), null, null, 50, List.of()));
    return BookingTools.drafted(
            WORLD,
            product,
            CUSTOMER,
            shop,
            rest.withItems(List.of(new Choices.Item("IT1", quantity))))
        .price();
  }

  private static Listing selling(ListingType shelf, Option option) {
    return new Listing(
        "X1",
        shelf,
        "Place",
        "kind",
        "Austin",
        option.price(),
        null,
        Map.of(),
        Map.of(),
        List.of(SearchSpec.DELIVERY),
        List.of(option));
  }
}
