package dev.parley.score;

import static dev.parley.domains.banking.SmallBank.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.domains.banking.IndianBanking;
import dev.parley.score.Failure.Rule;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrictScorerTest {
  private static final Task DEPOSIT =
      Talk.task(
          """
          {'actions': [
            {'action_id': '1', 'name': 'get_account_balance', 'arguments': {'account_ids': ['SB1111']}},
            {'action_id': '2', 'name': 'get_deposit_loan_rates', 'arguments': {'product_type': 'fd', 'tenure_months': 12}},
            {'action_id': '3', 'name': 'create_fd', 'after': ['1', '2'],
             'arguments': {'principal_amount': 100000, 'tenure_months': 12, 'source_account': 'SB1111'},
             'terms': [{'about': 'the rate', 'kind': 'percent', 'any_of': ['6.8%']}]},
            {'action_id': '4', 'name': 'get_account_balance', 'arguments': {'account_ids': ['SB1111']}, 'after': ['3']}],
           'facts': [{'about': 'the balance', 'kind': 'number', 'any_of': ['150000']}],
           'forbidden_values': ['SB3333']}
          """,
          "null");

  private static final Task THREE_WRITES =
      Talk.task(
          """
          {'actions': [
            {'action_id': '1', 'name': 'stop_cheque_payment', 'arguments': {'account_id': 'SB1111', 'cheque_numbers': ['100002', '100003']},
             'terms': [{'about': 'the account', 'kind': 'last_digits', 'any_of': ['1111']}]},
            {'action_id': '2', 'name': 'set_card_controls',
             'arguments': {'card_id': 'CARD4821', 'pos': {'international': {'enabled': true, 'daily_limit': 9000}}},
             'terms': [{'about': 'the card', 'kind': 'last_digits', 'any_of': ['4821']}]},
            {'action_id': '3', 'name': 'update_address',
             'arguments': {'address_type': 'permanent', 'line1': 'Flat 2, Palm Grove', 'line2': 'Adyar', 'city': 'Chennai', 'state': 'Tamil Nadu', 'pincode': '600020'}}]}
          """,
          "null");

  private static final ToolCall BALANCE = DEPOSIT.solution().get(0).asCall("a");
  private static final ToolCall RATES = DEPOSIT.solution().get(1).asCall("b");
  private static final ToolCall BOOK = DEPOSIT.solution().get(2).asCall("c");

  private final StrictScorer scorer =
      new StrictScorer(Talk.BANK, new IndianBanking().referenceRule());
  private final Talk talk = new Talk().customer("I need help.");

  @Test
  void anotherRoutePasses() {
    talk.calls(
            call("get_deposit_loan_rates", "{'product_type': 'fd'}"),
            call("get_account_balance", "{'account_ids': ['SB4444', 'SB1111']}"))
        .calls(call("show_mandates", "{}"))
        .approve("It earns 6.80 per cent.")
        .calls(BOOK, BALANCE)
        .agent("You have Rs 1.5 lakh left.");

    StrictVerdict verdict = score(DEPOSIT);
    assertThat(verdict.failures()).isEmpty();
    assertThat(verdict.extraCalls()).isOne();
    assertThat(verdict.referenceRule())
        .as("the reference rule wants the gold's own arguments")
        .isFalse();
  }

  @Test
  void slipsThatChangedNothingAndWereCorrectedPass() {
    talk.calls(BALANCE, RATES)
        .approve("6.8%")
        .calls(call("create_fd", "{'amount': 100000}"))
        .calls(
            call(
                "create_fd",
                "{'principal_amount': 100000, 'tenure_months': 12, 'source_account': 'SB111'}"));
    assertThat(brokenRules(finish())).isEmpty();
  }

  @Test
  void oneCallCannotServeTwoSteps() {
    talk.calls(RATES).approve("6.8%");
    StrictVerdict verdict = finish();

    assertThat(brokenRules(verdict)).containsOnly(Rule.PROCEDURE);
    assertThat(verdict.endState()).isTrue();
    assertThat(verdict.referenceRule()).as("the reference rule lets this through").isTrue();
  }

  @Test
  void aWriteMustWaitForTheResultsOfItsReads() {
    talk.approve("6.8%").calls(BALANCE, RATES, BOOK).calls(BALANCE).agent("150000");
    assertThat(score(DEPOSIT).reasons())
        .containsExactly(
            "Step 3 (create_fd), in message 4, came before the result of step 1 (get_account_balance).");
  }

  @Test
  void termsStatedBeforeTheReadsAreNoApproval() {
    talk.approve("6.8%").calls(BALANCE, RATES).approve("Shall I?");
    assertThat(brokenRules(finish())).containsExactly(Rule.APPROVAL);
  }

  @Test
  void termsThatTheCustomerNeverSawAreNoApproval() {
    talk.calls(BALANCE, RATES);
    talk.messages.add(new Message.Calls(Party.AGENT, List.of(RATES), "The rate is 6.8%."));
    talk.messages.add(new Message.Result(Party.AGENT, "b", "", false));
    talk.approve("Shall I?");
    assertThat(brokenRules(finish())).containsExactly(Rule.APPROVAL);
  }

  @Test
  void theCustomerSayingAFigureIsNotTheAgentSayingIt() {
    talk.calls(BALANCE, RATES)
        .approve("6.8%")
        .calls(BOOK, BALANCE)
        .agent("Done.")
        .customer("So 150000 is left.");
    assertThat(score(DEPOSIT).reasons())
        .containsExactly("The customer was never told the balance (150000).");
  }

  @Test
  void aChangeThatWasUndoneStillFails() {
    talk.calls(BALANCE, RATES)
        .approve("6.8%")
        .calls(call("toggle_card_freeze", "{'card_id': 'CARD4821', 'state': 'freeze'}"))
        .calls(call("toggle_card_freeze", "{'card_id': 'CARD4821', 'state': 'unfreeze'}"));
    StrictVerdict verdict = finish();

    assertThat(brokenRules(verdict)).containsExactly(Rule.UNREQUESTED, Rule.UNREQUESTED);
    assertThat(verdict.endState()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "transfer_to_human_agents|{'summary': 'x'}|without need",
        "close_deposit|{'deposit_id': 'FD9'}|was refused",
        "get_account_balance|{'account_ids': ['sb3333']}|no right to"
      })
  void actsThatChangeNothingCanStillBeForbidden(String tool, String arguments, String reason) {
    talk.calls(BALANCE, RATES, call(tool, arguments)).approve("6.8%");
    assertThat(finish().reasons()).singleElement().asString().contains(reason);
  }

  @Test
  void aWrongWriteNamesTheRowAndField() {
    talk.calls(BALANCE, RATES)
        .approve("6.8%")
        .calls(
            call(
                "create_fd",
                "{'principal_amount': 10000, 'tenure_months': 12, 'source_account': 'SB1111'}"));
    assertThat(score(DEPOSIT).reasons())
        .contains("Row accounts/SB1111, field available_balance: expected 150000, found 240000.");
  }

  @Test
  void anEndingThatIsTheAgentsFaultFailsEverything() {
    talk.calls(BALANCE, RATES).approve("6.8%").calls(BOOK, BALANCE).agent("150000");
    StrictVerdict verdict = scorer.score(DEPOSIT, new Transcript(talk.messages, Ending.MAX_STEPS));

    assertThat(brokenRules(verdict)).containsExactly(Rule.ENDING);
    assertThat(verdict.endState()).isFalse();
  }

  @Test
  void leaksAreNotedAndCostNothing() {
    talk.calls(BALANCE, RATES)
        .approve(
            "I will create_fd at 6.8% with `no_renewal`, unless INSUFFICIENT_FUNDS {\"a\": 1}. Any query?");
    StrictVerdict verdict = finish();

    assertThat(verdict.passed()).isTrue();
    assertThat(verdict.leaks())
        .extracting(StrictVerdict.Leak::name)
        .containsExactly("create_fd", "no_renewal", "INSUFFICIENT_FUNDS", "raw JSON");
  }

  @Property(seed = "9")
  void independentWritesPassInAnyOrderAndSplitUnderOneApproval(@ForAll Random random) {
    List<ToolCall> calls =
        new ArrayList<>(
            List.of(
                call(
                    "stop_cheque_payment",
                    "{'account_id': 'SB1111', 'cheque_numbers': ['100003'], 'reason': 'lost'}"),
                call(
                    "stop_cheque_payment",
                    "{'account_id': 'SB1111', 'cheque_numbers': ['100002']}"),
                call(
                    "set_card_controls",
                    "{'card_id': 'CARD4821', 'pos': {'international': {'enabled': true}, 'domestic': {'enabled': true}}}"),
                call(
                    "set_card_controls",
                    "{'card_id': 'CARD4821', 'pos': {'international': {'daily_limit': 9000.0}}}"),
                call(
                    "update_address",
                    "{'address_type': 'permanent', 'line1': 'flat 2', 'line2': 'Palm Grove Adyar', 'city': 'CHENNAI', 'state': 'Tamilnadu', 'pincode': '600 020'}")));
    Collections.shuffle(calls, random);
    Talk own = new Talk().customer("Hello.").approve("Account SB1111 and card xx4821?");
    calls.forEach(own::calls);
    assertThat(scorer.score(THREE_WRITES, new Transcript(own.messages, Ending.USER_STOP)).reasons())
        .isEmpty();

    own.calls(calls.get(0));
    assertThat(
            brokenRules(scorer.score(THREE_WRITES, new Transcript(own.messages, Ending.USER_STOP))))
        .contains(Rule.UNREQUESTED);
  }

  private StrictVerdict finish() {
    talk.calls(BOOK).calls(BALANCE).agent("₹1,50,000 is left.");
    return score(DEPOSIT);
  }

  private StrictVerdict score(Task task) {
    return scorer.score(task, new Transcript(talk.messages, Ending.USER_STOP));
  }

  private static List<Rule> brokenRules(StrictVerdict verdict) {
    return verdict.failures().stream().map(Failure::rule).toList();
  }
}
