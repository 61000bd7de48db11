package dev.parley.domains.telecom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.score.Tau2Verdict;
import dev.parley.script.Player;
import dev.parley.task.Task;
import dev.parley.tau2.Conversations;
import dev.parley.tau2.DataFiles;
import dev.parley.tau2.Desk;
import dev.parley.tau2.GroundTruth;
import dev.parley.tau2.Tau2Data;
import dev.parley.tau2.Tau2Players;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TelecomTest {
  private static final String CARRIER =
      """
      [[plans]]
      plan_id = "P1"
      name = "Small"
      data_limit_gb = 5.0
      price_per_month = 30
      data_refueling_price_per_gb = 0.1

      [[lines]]
      line_id = "L1"
      phone_number = "555-000-0001"
      status = "Active"
      plan_id = "P1"

      [[customers]]
      customer_id = "C1"
      full_name = "Ada Moss"
      date_of_birth = "1990-01-02"
      email = "ada@example.com"
      phone_number = "555-000-0001"
      line_ids = ["L1"]
      address = {street = "1 Elm St", city = "Austin", state = "TX", zip_code = "78750"}
      """;
  private static final String LINE = "'customer_id': 'C1', 'line_id': 'L1'";
  private static final String SIGN_IN =
      "{'env_type': 'user', 'func_name': 'set_user_info', 'arguments': {'name': 'Ada', 'phone_number': '555-000-0001'}}";
  private static final Tau2Data SOLO = load(CARRIER, "telecom", true);
  private static final Tau2Data DUAL = load(CARRIER, "telecom", false);

  private static Tau2Data load(String carrier, String name, boolean solo) {
    Map<String, String> files = new HashMap<>(Map.of("db.toml", carrier, "user_db.toml", ""));
    Stream.of(
            "main_policy",
            "main_policy_solo",
            "tech_support_manual",
            "tech_support_workflow",
            "tech_support_workflow_solo")
        .forEach(policy -> files.put(policy + ".md", policy + "\n"));
    return Tau2Data.load(DataFiles.of(Conversations.dataFolder("telecom", files)), name, solo);
  }

  private static Task faulty(String side, String function, String arguments, String rest) {
    return Conversations.task(
        "{'initial_state': {'initialization_actions': [%s, {'env_type': '%s', 'func_name': '%s', 'arguments': {%s}}]}%s}"
            .formatted(SIGN_IN, side, function, arguments, rest));
  }

  private static Desk desk(String side, String function, String arguments) {
    return Desk.upstream(SOLO, faulty(side, function, arguments, ""));
  }

  @Test
  void aPaymentOnThePhoneSettlesTheBillButServiceWaitsForASearch() {
    Desk desk =
        desk(
            "assistant",
            "suspend_line_for_overdue_bill",
            LINE + ", 'new_bill_id': 'B9', 'contract_ended': false");
    assertThat(desk.call("reboot_device", "{}")).contains("No Signal");
    desk.call("send_payment_request", "{'customer_id': 'C1', 'bill_id': 'B9'}");
    assertThat(desk.call("make_payment", "{}"))
        .isEqualTo("Payment of 30.0 USD has been made for bill B9.");
    assertThat(desk.call("get_details_by_id", "{'id': 'B9'}"))
        .contains("\"period_end\": \"2025-01-31\"", "\"status\": \"Paid\"");
    desk.call("resume_line", "{" + LINE + "}");
    assertThat(desk.call("check_status_bar", "{}")).contains("No Signal");
    assertThat(desk.call("reboot_device", "{}"))
        .endsWith("📶⁴ Excellent | 5G | 📱 Data Enabled | 🔋 80%");
  }

  @Test
  void refuellingEchoesTheAmountAndOpensABillWithAFixedId() {
    Desk desk = desk("assistant", "set_data_usage", LINE + ", 'data_used_gb': 5.5");
    assertThat(desk.call("run_speed_test", "{}")).contains("No Connection");
    assertThat(desk.call("refuel_data", "{" + LINE + ", 'gb_amount': 3}"))
        .isEqualTo(
            "{\"message\": \"Successfully added 3 GB of data for line L1 for $0.30\", \"new_data_refueling_gb\": \"3.0\", \"charge\": \"0.30000000000000004\"}");
    assertThat(desk.call("run_speed_test", "{}")).contains("220.00 Mbps");
    assertThat(desk.call("get_bills_for_customer", "{'customer_id': 'C1', 'limit': null}"))
        .containsPattern("\"B[0-9a-f]{8}\".*2025-03-15");
    assertThat(desk.call("get_bills_for_customer", "{'customer_id': 'C1', 'limit': -1}"))
        .isEqualTo("[]");
  }

  @Test
  void aBrokenVpnStaysSlowOnlyInItsOwnConversation() {
    Desk broken = desk("user", "break_vpn", "");
    broken.call("disconnect_vpn", "{}");
    for (Desk desk : List.of(broken, desk("user", "turn_data_on", ""))) {
      desk.call("connect_vpn", "{}");
      assertThat(desk.call("check_vpn_status", "{}"))
          .endsWith(desk.equals(broken) ? "<PerformanceLevel.POOR: 'poor'>}" : "'excellent'>}");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{}|can send",
        "{'mmsc_url': ''}|can send",
        "{'mmsc_url': null}|cannot",
        "{'colour': 1}|cannot",
        "{'mms_port': 'x'}|cannot"
      })
  void apnSettingsThatAreLeftOutTakeTheirDefault(String settings, String mms) {
    Desk desk = desk("user", "break_apn_mms_setting", "");
    desk.call("set_apn_settings", "{'apn_settings': " + settings + "}");
    assertThat(desk.call("can_send_mms", "{}")).contains(mms);
  }

  @Test
  void theCustomerActsOnlyWhenTheAgentAsks() {
    Task task =
        faulty(
            "user",
            "turn_airplane_mode_on",
            "",
            """
            , 'evaluation_criteria': {'reward_basis': ['ENV_ASSERTION'],
              'actions': [{'action_id': '0', 'requestor': 'user', 'name': 'toggle_airplane_mode', 'arguments': {}}],
              'env_assertions': [{'env_type': 'user', 'func_name': 'assert_service_status', 'arguments': {'expected_status': 'connected'}}]}
            """);
    for (Tau2Data benchmark : List.of(DUAL, SOLO)) {
      Function<Player, Tau2Verdict> verdict =
          agent -> benchmark.scorer().score(task, Conversations.play(benchmark, task, agent));
      assertThat(verdict.apply(Tau2Players.reference(benchmark.solo())).passed()).isTrue();
      assertThat(verdict.apply(Tau2Players.idle(benchmark.solo())).reasons())
          .containsExactly(
              "The check assert_service_status(expected_status=connected) does not hold.");
    }
    assertThat(Desk.upstream(DUAL, task).call("toggle_data", "{}"))
        .isEqualTo("Error: Tool 'toggle_data' not found.");
    assertThat(GroundTruth.resolutionSteps(task))
        .isEqualTo("[Step 1] Have the customer do this: toggle_airplane_mode().");
  }

  @Test
  void aTaskChoosesTheCustomersToolsAndSoItsGuidelines() {
    Task some = Conversations.task("{'user_tools': ['toggle_data']}");
    Task unknown = Conversations.task("{'user_tools': ['toggle_data', 'fly']}");
    assertThat(DUAL.environment().tools(some, Party.CUSTOMER).specs())
        .map(ToolSpec::name)
        .containsExactly("toggle_data");
    assertThat(DUAL.customerGuidelines(some)).isEqualTo("Talk and act.\n");
    assertThat(DUAL.customerGuidelines(unknown)).isEqualTo("Talk.\n");
    assertThat(SOLO.environment().tools(some, Party.AGENT).specs())
        .hasSize(44)
        .last()
        .extracting(ToolSpec::name)
        .isEqualTo("done");
  }

  @Test
  void initialDataMergesIntoThePhoneAndReplacesTheCarriersLists() {
    Desk desk =
        Desk.upstream(
            SOLO,
            Conversations.task(
                """
            {'initial_state': {'initialization_data': {'user_data': {'device': {'battery_level': 5}},
              'agent_data': {'lines': [{'line_id': 'L2', 'phone_number': '2', 'plan_id': 'P1'}]}}}}
            """));
    assertThat(desk.call("check_status_bar", "{}")).endsWith("5G | 📱 Data Enabled | 🔋 5%");
    assertThat(desk.call("get_details_by_id", "{'id': 'L2'}")).contains("Pending Activation");
    assertThat(desk.call("get_details_by_id", "{'id': 'L1'}"))
        .isEqualTo("Error: Line with ID L1 not found");
  }

  @Test
  void thePolicyFollowsTheDomainAndModeWhateverTheLineEnds() {
    assertThat(
            load("\uFEFF" + CARRIER.replace("\n", "\r\n"), "telecom-workflow", true)
                .policy(Conversations.task("{}")))
        .isEqualTo(
            "<main_policy>\nmain_policy_solo\n\n</main_policy>\n<tech_support_policy>\ntech_support_workflow_solo\n\n</tech_support_policy>");
  }

  @Test
  void faultyDataIsNamed() {
    assertThatThrownBy(() -> load(CARRIER.replace("status =", "state ="), "telecom", false))
        .isInstanceOf(BadInputException.class)
        .hasMessage("tau2/domains/telecom/db.toml, lines[0]: there is no key \"state\".");
    assertThatThrownBy(() -> load(CARRIER + "oops", "telecom", false))
        .hasMessageContaining("db.toml, line 22: it is not valid TOML");
    assertThatThrownBy(() -> desk("user", "explode", ""))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("Task t cannot call explode");
  }
}
