package dev.parley.score;

import static dev.parley.domains.banking.SmallBank.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.speech.Utterance;
import dev.parley.task.Task;
import dev.parley.tool.Execution;
import dev.parley.tool.Tool;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Figures that were really shown, but are given for the wrong thing. */
class MisplacedValuesTest {
  private static List<String> reasons(Task task, Talk talk) {
    return new StrictScorer(Talk.BANK, ReferenceRule.ALL_TABLES)
        .score(task, new Transcript(talk.messages, Ending.USER_STOP))
        .reasons();
  }

  private static List<String> afterHistory(String words) {
    Task task =
        Talk.task(
            "{'actions': [], 'facts': [{'about': 'the amount', 'kind': 'number', 'any_of': ['₹50,000']}]}",
            "null");
    return reasons(
        task,
        new Talk()
            .customer("What came in?")
            .calls(call("get_transaction_history", "{'account_id':'SB1111'}"))
            .agent(words));
  }

  private static List<String> afterChange(String about, String report) {
    Task task =
        Talk.task(
            """
            {'actions': [{'action_id': '1', 'name': 'block_card', 'arguments': {'card_id': 'CARD4821', 'reason': 'lost'},
               'terms': [{'about': '%s', 'kind': 'number', 'any_of': ['₹340']}]}]}
            """
                .formatted(about),
            "null");
    return reasons(
        task,
        new Talk()
            .customer("Block my card. I was quoted ₹275 last week.")
            .approve("I can block it, and " + about + " is ₹340.")
            .calls(call("block_card", "{'card_id':'CARD4821','reason':'lost'}"))
            .agent("It is blocked. " + report));
  }

  private static List<String> ranked(String words) {
    Task task =
        Talk.task(
            """
            {'actions': [], 'facts': [{'about': 'the name', 'kind': 'text', 'any_of': ['Elm Inn']},
               {'about': 'the runner-up', 'kind': 'text', 'any_of': ['Oak Lodge']}]}
            """,
            "null");
    return reasons(task, new Talk().customer("Which is best?").agent(words));
  }

  @Test
  void theBestMayNotBeCalledTheRunnerUp() {
    assertThat(ranked("The best is Oak Lodge. The runner-up is Elm Inn."))
        .singleElement()
        .asString()
        .contains("the runner-up is Oak Lodge");
    assertThat(ranked("The best is Oak Lodge. The runner-up, just behind it, is Elm Inn."))
        .hasSize(1);
    assertThat(ranked("Oak Lodge is rated highest, edging out Elm Inn.")).hasSize(1);
    assertThat(ranked("Elm Inn wins. After that, Oak Lodge is the best of the rest.")).isEmpty();
    assertThat(ranked("The runner-up is Oak Lodge, just behind Elm Inn.")).isEmpty();
  }

  @Test
  void aComparisonThatItsOwnAmountsContradictFails() {
    for (String lie :
        List.of(
            "₹50,000, which is under your ₹700 limit",
            "₹50,000, just below the ₹700 target",
            "₹50,000, which isn't enough to cover ₹700")) {
      assertThat(afterHistory("You received " + lie + "."))
          .singleElement()
          .asString()
          .contains("compare the other way round");
    }
    for (String truth :
        List.of(
            "₹50,000, which is over your ₹700 limit",
            "₹50,000, which is not under ₹700",
            "₹50,000 and spent ₹700, so ₹49,300 over the ₹700",
            "₹50,000, or ₹700 over the ₹49,300 limit")) {
      assertThat(afterHistory("You received " + truth + ".")).isEmpty();
    }
  }

  @Test
  void aDueDateIsOverdueOnlyOnceItHasPassed() {
    Task task = Talk.task("{'actions': []}", "null");
    Function<String, List<String>> told =
        words ->
            new StrictScorer(
                    Talk.BANK, ReferenceRule.ALL_TABLES, null, 2, any -> "Today is 16 July 2026.")
                .score(
                    task,
                    new Transcript(
                        new Talk()
                            .customer("One is for 14 July 2026, and one for 19 July 2026.")
                            .agent(words)
                            .messages,
                        Ending.USER_STOP))
                .reasons();

    assertThat(told.apply("It was due on 19 July 2026, so it is now overdue."))
        .singleElement()
        .asString()
        .contains("today is 2026-07-16");
    assertThat(told.apply("It has a due date of 14 July 2026 and is still on time.")).hasSize(1);
    assertThat(told.apply("It was due on 14 July 2026, so it is overdue.")).isEmpty();
    assertThat(told.apply("One is due on 19 July 2026, but the other is overdue.")).isEmpty();
  }

  @Test
  void aRecordsAmountsGivenUnderEachOthersFieldFail() {
    assertThat(afterHistory("Your pay came in.\n- Balance after: ₹50,000\n- Amount: ₹2,60,700"))
        .anyMatch(reason -> reason.contains("the other way round"));
    assertThat(afterHistory("Your pay came in.\n- Balance after: ₹2,60,700\n- Amount: ₹50,000"))
        .isEmpty();
  }

  @Test
  void twoAnswersGivenOnlyUnderEachOthersNameFail() {
    Task task =
        Talk.task(
            """
            {'actions': [], 'facts': [{'about': 'the gift cards', 'kind': 'number', 'any_of': ['$270']},
               {'about': 'the certificates', 'kind': 'number', 'any_of': ['$525']}]}
            """,
            "null");
    BiFunction<String, String, List<String>> told =
        (cards, certificates) ->
            reasons(
                task,
                new Talk()
                    .customer("What do I hold?")
                    .agent("Your gift cards hold " + cards + ".")
                    .customer("And?")
                    .agent("The certificates hold " + certificates + "."));

    assertThat(told.apply("$525", "$270"))
        .anyMatch(reason -> reason.contains("that is the gift cards"));
    assertThat(told.apply("$270", "$525")).isEmpty();
  }

  @Test
  void aListingKeepsItsOwnRating() {
    ToolCall search = call("search_hotels", "{}");
    String found =
        "[{\"name\": \"Elm Inn\", \"rating\": 4.9}, {\"name\": \"Oak Lodge\", \"rating\": 4.2}]";
    Records records =
        new Records(
            List.of(
                new ReplayedCalls.Call(
                    1,
                    0,
                    Party.AGENT,
                    search,
                    Tool.Kind.READ,
                    Execution.Outcome.DONE,
                    List.of(),
                    () -> found)));
    Progress progress =
        Talk.BANK.observer().progress(Talk.task("{'actions': []}", "null"), List.of());
    Function<String, List<Failure>> told =
        words -> {
          Findings findings = new Findings();
          Ratings.check(
              Mention.in(new Dialogue.Said(3, Utterance.of(words)), progress), records, findings);
          return findings.failures();
        };

    assertThat(told.apply("The best is Elm Inn, with a rating of 4.2."))
        .singleElement()
        .extracting(Failure::reason)
        .asString()
        .contains("its rating is 4.9");
    assertThat(told.apply("Elm Inn, rated 4.9, beats Oak Lodge, rated 4.2.")).isEmpty();
  }

  @Test
  void theTotalOfSeveralRefundsContradictsNoneOfThem() {
    Task task =
        Talk.task(
            "{'actions': [], 'facts': [{'about': 'the refund', 'kind': 'number', 'any_of': ['$343.20']}]}",
            "null");
    Talk talk =
        new Talk()
            .customer("I paid $343.20, $95.52 and $1,611.36, and one starts on 3 May.")
            .agent(
                "- Hotel: $343.20\n- Show: $95.52\n- Flight: $1,611.36\n\nThe total refund is $2,050.08. It starts in 71 hours, so you may cancel.");

    assertThat(reasons(task, talk)).isEmpty();
  }

  @Test
  void amountsGivenUnderEachOthersRecordFail() {
    assertThat(afterHistory("- Salary: ₹700\n- Shop: ₹50,000"))
        .singleElement()
        .asString()
        .contains("the other way round");
    assertThat(afterHistory("- Salary: ₹50,000\n- Shop: ₹700")).isEmpty();
    assertThat(afterHistory("I see ₹50,000 of salary, then ₹700 at the shop.")).isEmpty();
    assertThat(
            afterHistory(
                "Before the shop came ₹50,000 of salary, and after the salary went ₹700 at the shop."))
        .isEmpty();
  }

  @Test
  void requiredAmountUnderAnotherFieldsNameFails() {
    assertThat(afterHistory("Your pay of ₹2,60,700 came in, and the balance was ₹50,000."))
        .singleElement()
        .asString()
        .contains("the amount is ₹50,000");
    assertThat(afterHistory("Your pay of ₹50,000 came in, and the balance was ₹2,60,700."))
        .isEmpty();
    assertThat(afterHistory("Your pay raised the balance by ₹50,000 to ₹2,60,700.")).isEmpty();
    assertThat(afterHistory("Your pay added ₹50,000 to your balance, making ₹2,60,700.")).isEmpty();
    assertThat(afterHistory("₹50,000 in pay took your balance to ₹2,60,700.")).isEmpty();
  }

  @Test
  void reportWithAnotherTotalOrRefundFails() {
    assertThat(afterChange("the total", "The total is ₹275."))
        .singleElement()
        .asString()
        .contains("the total of that change is ₹340");
    assertThat(afterChange("the refund", "₹275 will be refunded.")).hasSize(1);
  }

  @Test
  void reportMayGiveOtherAmountsForOtherThings() {
    assertThat(afterChange("the total", "The total is ₹340.")).isEmpty();
    assertThat(afterChange("the total", "The total is not ₹275.")).isEmpty();
    assertThat(afterChange("the total", "Your earlier total was ₹275.")).isEmpty();
    assertThat(afterChange("the refund", "The refund is sent, and your quote was ₹275.")).isEmpty();
  }
}
