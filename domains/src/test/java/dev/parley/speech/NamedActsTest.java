package dev.parley.speech;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class NamedActsTest {
  private static String spoken(String tool) {
    return NamedActs.of(tool).map(act -> act.verbs().get(0) + " " + act.things().get(0)).orElse("");
  }

  @Test
  void aNameGivesTheVerbAndTheThingInAnyStyle() {
    assertThat(spoken("refund_invoice")).isEqualTo("refunded invoice");
    assertThat(spoken("cancelOrder")).isEqualTo("cancelled order");
    assertThat(spoken("orders.cancel")).isEqualTo("cancelled order");
    assertThat(spoken("update-shipping-address")).isEqualTo("changed address");
    assertThat(spoken("pause_subscription")).isEqualTo("paused subscription");
    assertThat(spoken("transfer_to_human")).startsWith("handed over");
  }

  @Test
  void aVerbThatIsWrittenAsANounStillCounts() {
    assertThat(NamedActs.of("issue_refund").orElseThrow().covers("refunded")).isTrue();
    assertThat(NamedActs.of("issue_refund").orElseThrow().covers("issued")).isTrue();
    assertThat(spoken("process_cancellation")).startsWith("cancelled");
  }

  @Test
  void aLookUpOrANameThatSaysNothingGivesNoAct() {
    assertThat(List.of("get_order", "invoices.list", "call_tool", "___"))
        .allMatch(name -> NamedActs.of(name).isEmpty());
    assertThat(NamedActs.isLookUp("add_to_wish_list")).isFalse();
    assertThat(List.of("check_in", "checkOut")).noneMatch(NamedActs::isLookUp);
    assertThat(NamedActs.isHandoff("transfer_to_account")).isFalse();
  }

  @Property(seed = "1", tries = 200)
  void noNameMakesItThrow(@ForAll String name) {
    assertThat(NamedActs.of(name).map(Act::verbs).orElse(List.of("none"))).isNotEmpty();
  }
}
