package dev.parley.domains.banking;

import static dev.parley.domains.banking.SmallBank.call;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.domains.banking.rows.Account;
import dev.parley.tool.Execution;
import dev.parley.tool.Tool;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.JsonInput;
import dev.parley.value.Money;
import dev.parley.world.Overlay;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BankToolsTest {
  private static final String BOOK =
      "{'principal_amount': 100000, 'tenure_months': 12, 'source_account': 'SB1111'}";

  private Overlay world = SmallBank.WORLD.overlay();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "calculate_fd_maturity|{'principal_amount':100000,'rate':6.8,'tenure_months':12}|/maturity_amount|106975.37",
        "calculate_fd_maturity|{'principal_amount':100000,'rate':7.6,'tenure_months':18}|/maturity_amount|111955.41",
        "calculate_fd_maturity|{'principal_amount':100000,'rate':6.8,'tenure_months':12,'payout_type':'quarterly'}|/periodic_payout|1700.00",
        "calculate_rd_maturity|{'monthly_installment':5000,'rate':6.5,'tenure_months':12}|/maturity_amount|62143.23",
        "calculate_emi|{'principal':500000,'rate':11.5,'tenure_months':36}|/emi|16488.00",
        "calculate_emi|{'principal':500000,'rate':11.5,'tenure_months':36}|/schedule/35/closing_balance|0.00",
        "calculate_emi|{'principal':1200,'rate':0,'tenure_months':12}|/emi|100.00",
        "calculate_gold_loan_ltv|{'gold_grams':50,'purity_karat':22,'gold_rate_per_gram':5850}|/max_eligible_loan_amount|219375.00",
        "get_gold_rate|{'purity_karat':18}|/rate_per_gram|4725.00",
        "get_deposit_closure_quote|{'deposit_ids':['FD1']}|/results/0/net_payout|103024.93",
        "get_deposit_closure_quote|{'deposit_ids':['FD1']}|/results/0/penalty_amount|495.89",
        // One quarter's interest of 1,775 has been paid out already.
        "get_deposit_closure_quote|{'deposit_ids':['FD2']}|/results/0/net_payout|101249.93",
        // Three instalments, held for 61, 30 and 0 days at 7.3%.
        "get_deposit_closure_quote|{'deposit_ids':['RD1']}|/results/0/net_payout|30182.00",
        "get_loan_foreclosure_quote|{'loan_ids':['LN1'],'as_of_date':'2026-08-06'}|/results/0/total_payable|310162.19",
        "get_loan_foreclosure_quote|{'loan_ids':['LN1']}|/results/0/accrued_interest|924.66",
        "create_fd|{'principal_amount':5000,'tenure_months':6,'source_account':'SB1111'}|/maturity_date|2027-01-14",
        "create_fd|{'principal_amount':5000,'tenure_months':12,'source_account':'SB1111','payout_type':'monthly'}|/maturity_amount|5000.00",
        "create_rd|{'monthly_installment':500,'tenure_months':6,'source_account':'SB1111'}|/rate|6.5",
        "get_deposit_loan_rates|{'product_type':'fd','tenure_months':12}|/slabs/0/senior_citizen_rate|7.3",
        "get_deposit_loan_rates|{'product_type':'fd','tenure_months':84}|/slabs/1/to_months|60",
        "get_account_balance|{'account_ids':['SB3333','SB1111']}|/errors/0/id|SB3333",
        "get_transaction_history|{'account_id':'SB1111','type':'credit'}|/transactions/0/balance_after|260700.00",
        "get_transaction_history|{'account_id':'SB1111','limit':1,'offset':1}|/transactions/0/reference_id|TXN1",
        "stop_cheque_payment|{'account_id':'SB1111','cheque_numbers':['100001']}|/cheques/0/result|cannot_stop",
        "set_card_controls|{'card_id':'CARD4821','atm':{'domestic':{'daily_limit':5000}}}|/controls/atm/domestic/enabled|true",
        "raise_request|{'description':'x','category':'unauthorized_debit','related_transaction_id':'TXN2'}|/eta|2026-07-17",
        "search_knowledge_base|{'query':'What are the LIMITS?'}|/total_results|1",
        "search_knowledge_base|{'query':'preamble limi'}|/total_results|0"
      })
  void answers(String tool, String arguments, String field, String expected) {
    assertThat(run(tool, arguments).at(field).asText()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "create_fd|{'principal_amount':-5000,'tenure_months':12,'source_account':'SB1111'}|VALIDATION_ERROR",
        "create_fd|{'principal_amount':4999,'tenure_months':12,'source_account':'SB1111'}|VALIDATION_ERROR",
        "create_fd|{'principal_amount':5000,'tenure_months':61,'source_account':'SB1111'}|VALIDATION_ERROR",
        "create_fd|{'principal_amount':255000,'tenure_months':12,'source_account':'SB1111'}|INSUFFICIENT_FUNDS",
        "create_fd|{'principal_amount':5000,'tenure_months':12,'source_account':'SB2222'}|INVALID_STATE",
        "create_fd|{'principal_amount':5000,'tenure_months':12,'source_account':'SB3333'}|VALIDATION_ERROR",
        "create_rd|{'monthly_installment':500,'tenure_months':5,'source_account':'SB1111'}|VALIDATION_ERROR",
        "close_deposit|{'deposit_id':'FD1','payout_account':'SB9999'}|VALIDATION_ERROR",
        "calculate_emi|{'principal':1000,'rate':10,'tenure_months':0}|VALIDATION_ERROR",
        "set_card_controls|{'card_id':'CARD4821','atm':{'domestic':{'daily_limit':50001}}}|VALIDATION_ERROR",
        "stop_cheque_payment|{'account_id':'SB1111','cheque_numbers':['100002','999999']}|VALIDATION_ERROR",
        "raise_request|{'description':'x','category':'unauthorized_debit','related_transaction_id':'TXN9'}|VALIDATION_ERROR",
        "raise_request|{'description':'x','category':'card_replacement'}|VALIDATION_ERROR",
        "request_cheque_book|{'account_id':'SB1111','leaves':7}|VALIDATION_ERROR",
        "request_duplicate_statement|{'account_id':'SB1111','from_date':'2026-07-01','to_date':'2026-07-31'}|VALIDATION_ERROR",
        "update_address|{'address_type':'permanent','line1':'a','city':'b','state':'c','pincode':'12'}|VALIDATION_ERROR"
      })
  void refusesAndChangesNothing(String tool, String arguments, String code) {
    assertThat(run(tool, arguments).path("error_code").asText()).isEqualTo(code);
    assertThat(world.changesSince(SmallBank.WORLD.overlay())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "toggle_card_freeze|{'card_id':'CARD4821','state':'thaw'}|'state' must be one of freeze, unfreeze",
        "create_fd|{'principal_amount':5000.001,'tenure_months':12,'source_account':'SB1111'}|at most two decimal places",
        "create_fd|{'principal_amount':1e999999999,'tenure_months':12,'source_account':'SB1111'}|'principal_amount' must be",
        "create_fd|{'principal_amount':5000,'tenure_months':12}|'source_account' is required",
        "get_card_details|{'card_ids':'CARD4821'}|must be a JSON array",
        "set_card_controls|{'card_id':'CARD4821','atm':{'abroad':{}}}|no argument 'atm.abroad'",
        "open_sesame|{}|Tool 'open_sesame' not found"
      })
  void explainsAMalformedCallAndCountsItAsAnError(String tool, String arguments, String message) {
    ToolCall call = call(tool, arguments);
    Message.Result result = IndianBanking.TOOLS.execute(world, call).resultFor(Party.AGENT, call);
    assertThat(result.error()).isTrue();
    assertThat(result.content()).contains(message);
  }

  @Test
  void offersThirtyThreeToolsAndTheHandoff() {
    assertThat(
            IndianBanking.TOOLS.tools().stream()
                .collect(Collectors.groupingBy(Tool::kind, Collectors.counting())))
        .isEqualTo(Map.of(Tool.Kind.READ, 20L, Tool.Kind.WRITE, 13L, Tool.Kind.HANDOFF, 1L));
  }

  @Test
  void theSameBookingTwiceGivesTwoDeposits() {
    assertThat(run("create_fd", BOOK).get("deposit_id"))
        .isNotEqualTo(run("create_fd", BOOK).get("deposit_id"));
    assertThat(world.get(Account.TABLE, "SB1111").availableBalance()).isEqualTo(Money.of(50_000));
  }

  @Test
  void referencesIgnoreSpellingDefaultsAndFreeText() {
    JsonNode booked = run("create_fd", BOOK);
    JsonNode raised = run("raise_request", "{'description': 'One way'}");
    world = SmallBank.WORLD.overlay();

    assertThat(
            run(
                    "raise_request",
                    "{'description': 'Another', 'category': 'other', 'related_transaction_id': 'TXN2'}")
                .get("request_id"))
        .isEqualTo(raised.get("request_id"));
    assertThat(
            run(
                "create_fd",
                "{'source_account': 'sb1111', 'principal_amount': '1,00,000.0', 'tenure_months': 12.0, 'payout_type': 'Cumulative', 'nominee': null}"))
        .isEqualTo(booked);
  }

  @Test
  void aRecurringDepositIsBookedAtWhatItWasQuoted() {
    assertThat(
            run(
                    "create_rd",
                    "{'monthly_installment': 5000, 'tenure_months': 14, 'source_account': 'SB1111'}")
                .get("maturity_amount"))
        .isEqualTo(
            run(
                    "calculate_rd_maturity",
                    "{'monthly_installment': 5000, 'rate': 6.8, 'tenure_months': 14}")
                .get("maturity_amount"));
  }

  @Test
  void whatIsClosedBlockedOrCancelledStaysSo() {
    run("close_deposit", "{'deposit_id': 'FD1'}");
    run("block_card", "{'card_id': 'CARD4821', 'reason': 'lost'}");
    run("cancel_mandate", "{'mandate_id': 'MND1'}");

    assertThat(
            Stream.of(
                    run(
                        "update_deposit_renewal",
                        "{'deposit_id': 'FD1', 'instruction': 'renew_principal'}"),
                    run("toggle_card_freeze", "{'card_id': 'CARD4821', 'state': 'unfreeze'}"),
                    run(
                        "set_card_controls",
                        "{'card_id': 'CARD4821', 'pos': {'domestic': {'enabled': false}}}"),
                    run("cancel_mandate", "{'mandate_id': 'MND1'}"))
                .map(answer -> answer.path("error_code").asText()))
        .containsExactly("ALREADY_CLOSED", "INVALID_STATE", "INVALID_STATE", "ALREADY_CANCELLED");
  }

  @Test
  void anOrderCanBeTrackedByItsReference() {
    String id = run("request_cheque_book", "{'account_id': 'SB1111'}").get("request_id").asText();
    assertThat(run("get_request_status", "{'request_id': '" + id + "'}").get("eta").asText())
        .isEqualTo("2026-07-23");
  }

  @Property(seed = "8")
  void bookingAndClosingOnOneDayReturnsEveryPaisa(
      @ForAll @LongRange(min = 500_000, max = 25_000_000) long paise,
      @ForAll @IntRange(min = 1, max = 60) int months) {
    world = SmallBank.WORLD.overlay();
    JsonNode booked =
        run(
            "create_fd",
            "{'principal_amount': "
                + new Money(paise)
                + ", 'tenure_months': "
                + months
                + ", 'source_account': 'SB1111'}");
    run("close_deposit", "{'deposit_id': '" + booked.get("deposit_id").asText() + "'}");

    assertThat(booked.get("maturity_amount").decimalValue())
        .isGreaterThan(new Money(paise).decimal());
    assertThat(world.get(Account.TABLE, "SB1111").availableBalance()).isEqualTo(Money.of(250_000));
  }

  private JsonNode run(String tool, String arguments) {
    Execution execution = IndianBanking.TOOLS.execute(world, call(tool, arguments));
    world = execution.world();
    return JsonInput.read(tool, execution.content().getBytes(UTF_8), JsonNode.class);
  }
}
