package dev.parley.domains.retail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.tau2.Conversations;
import dev.parley.tau2.Desk;
import dev.parley.tau2.Python;
import dev.parley.tau2.Tau2Data;
import dev.parley.tool.Invocation;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import dev.parley.value.Money;
import dev.parley.world.Overlay;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RetailTest {
  private static final Tau2Data UPSTREAM = SmallShop.upstream();
  private static final Invocation SWAP =
      Retail.TOOLS.changeItems.call(
          new RetailArgs.Swap("#P", List.of("lamp1", "mug1"), List.of("lamp2", "mug2"), "gift"));
  private static final Invocation SWAP_REVERSED =
      Retail.TOOLS.changeItems.call(
          new RetailArgs.Swap("#P", List.of("mug1", "lamp1"), List.of("mug2", "lamp2"), "gift"));
  private static final Invocation PAY =
      Retail.TOOLS.changePayment.call(new RetailArgs.ChangePayment("#P", "paypal"));
  private static final Invocation CANCEL =
      Retail.TOOLS.cancel.call(new RetailArgs.Cancel("#P", "no longer needed"));

  private static Desk corrected() {
    return new Desk(
        SmallShop.WORLD.overlay(),
        new Retail().tools(Conversations.task("{}"), Party.AGENT)::execute);
  }

  private static Desk upstream() {
    return Desk.upstream(UPSTREAM, Conversations.task("{}"));
  }

  private static Order pending(Desk desk) {
    return desk.world().get(Order.TABLE, "#P");
  }

  private static Double balance(Desk desk) {
    return desk.world().get(User.TABLE, "zoe").paymentMethods().get("gift").balance();
  }

  @Test
  void upstreamGivesEveryChangedItemTheLastPriceAndDoesNotRound() {
    Order order = pending(upstream().after(SWAP));
    assertThat(order.items()).map(Order.Item::price).containsExactly(7.7, 7.7);
    assertThat(order.paymentHistory().get(1).amount()).isEqualTo(4.700000000000001);
  }

  @Test
  void eachChangedItemGetsItsOwnPriceInExactCents() {
    Desk desk = corrected().after(SWAP);
    assertThat(pending(desk).items()).map(Order.Item::price).containsExactly(12.3, 7.7);
    assertThat(pending(desk).paymentHistory().get(1).amount()).isEqualTo(4.7);
    assertThat(balance(desk)).isEqualTo(15.3);
  }

  @Test
  void neitherTheOrderOfItemsNorThatOfWritesMatters() {
    Desk one = corrected().after(SWAP, PAY);
    Desk two = corrected().after(PAY, SWAP_REVERSED);
    assertThat(one.differencesFrom(two)).isEmpty();
    assertThat(one.evidence()).hasSize(2).isEqualTo(two.evidence());
    assertThat(upstream().after(SWAP).call(PAY)).contains("exactly one payment");
  }

  @Test
  void onlyUpstreamRefundsARefund() {
    assertThat(balance(corrected().after(PAY, CANCEL))).isEqualTo(35.3);
    assertThat(balance(upstream().after(PAY, CANCEL))).isEqualTo(65.9);
  }

  @Test
  void aUserIsIdentifiedByEitherRoute() {
    assertThat(
            corrected()
                .after(RetailTools.FIND_BY_EMAIL.call(new RetailArgs.Email("ZOE@example.com")))
                .evidence())
        .containsExactly(RetailEvidence.identified("zoe"))
        .isEqualTo(
            corrected()
                .after(
                    Retail.TOOLS.findByName.call(
                        new RetailArgs.NameAndZip("zoë ", "MOSS", "78750")))
                .evidence());
  }

  @Test
  void readingAProductProvesEachOfItsItems() {
    assertThat(
            corrected()
                .after(RetailTools.GET_PRODUCT.call(new RetailArgs.ProductId("mug")))
                .evidence())
        .containsAll(
            corrected().after(RetailTools.GET_ITEM.call(new RetailArgs.ItemId("mug2"))).evidence())
        .hasSize(2);
  }

  @Test
  void addressesAreComparedLoosely() {
    Function<String, Desk> moved =
        street ->
            corrected()
                .after(
                    Retail.TOOLS.changeAddress.call(
                        new RetailArgs.OrderAddress(
                            "#P", street, "", "Reno", "NV", "USA", "89501")));
    assertThat(moved.apply("9 Oak Rd.").differencesFrom(moved.apply("9 OAK RD"))).isEmpty();
    assertThat(moved.apply("9 Oak Rd.").evidence())
        .isEqualTo(moved.apply("9 OAK RD").evidence())
        .isNotEqualTo(moved.apply("8 Oak Rd.").evidence());
  }

  @Test
  void onlyUpstreamExchangesNothing() {
    Invocation nothing =
        Retail.TOOLS.exchange.call(new RetailArgs.Swap("#D", List.of(), List.of(), "gift"));
    assertThat(upstream().call(nothing)).contains("\"exchange_price_difference\": 0, ");
    assertThat(corrected().call(nothing)).startsWith("Error");
  }

  @Test
  void upstreamWritesRecordsAsPythonDoes() {
    assertThat(upstream().call("get_user_details", "{'user_id': 'zoe'}"))
        .startsWith("{\"user_id\": \"zoe\", \"name\": {\"first_name\": \"Zo\\u00eb\", ")
        .contains("\"balance\": 20.0}, \"paypal\": {\"source\": \"paypal\", \"id\": \"paypal\"}");
  }

  @Test
  void changedRowsSurviveATasksInitialData() {
    Overlay start = SmallShop.WORLD.overlay();
    Overlay changed =
        corrected()
            .after(
                SWAP,
                Retail.TOOLS.exchange.call(
                    new RetailArgs.Swap("#D", List.of("mug1"), List.of("mug2"), "paypal")))
            .world();
    byte[] patch = Json.text(Retail.SCHEMA.patchOf(changed.changesSince(start))).getBytes(UTF_8);
    assertThat(
            Retail.SCHEMA
                .patched("test", start, JsonInput.read("test", patch, JsonNode.class))
                .changesSince(changed))
        .isEmpty();
  }

  @Property(seed = "7")
  void dollarsHoldAnyCentsExactly(@ForAll int a, @ForAll int b) {
    assertThat(Dollars.money(Dollars.of(new Money(a)))).isEqualTo(new Money(a));
    assertThat(Python.round2(Dollars.of(new Money(a)) - Dollars.of(new Money(b))))
        .isEqualTo(Dollars.of(new Money((long) a - b)));
  }
}
