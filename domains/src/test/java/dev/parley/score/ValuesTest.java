package dev.parley.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.task.Fact;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Transcript;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValuesTest {
  private static final String PROMPT =
      "Today is 16 July 2026. A refund takes 9 working days. Tax is 18%. A book has 25 leaves."
          + " The balance is ₹9,340, of which ₹2,115 is on hold. A stop costs ₹110.";
  private static final Task TASK =
      Talk.task(
          "{'actions': [], 'facts': [{'about': 'the available balance', 'kind': 'number', 'any_of': ['₹7,225']}]}",
          "null");
  private static final String ANSWER = "Your available balance is ₹7,225. ";

  private static StrictVerdict verdict(int version, String words) {
    Talk talk = new Talk().customer("What can I spend? I need ₹8,000.");
    for (String message : words.split(" // ", -1)) {
      talk.agent(message).customer("I see.");
    }
    return new StrictScorer(Talk.BANK, ReferenceRule.ALL_TABLES, null, version, any -> PROMPT)
        .score(TASK, new Transcript(talk.messages, Ending.USER_STOP));
  }

  private static List<String> failing(String lead, String... texts) {
    return Stream.of(texts).filter(text -> !verdict(2, lead + text).passed()).toList();
  }

  private static List<String> passing(String lead, String... texts) {
    return Stream.of(texts).filter(text -> verdict(2, lead + text).passed()).toList();
  }

  @Test
  void figuresThatWereShownOrFollowByArithmeticPass() {
    assertThat(
            failing(
                ANSWER,
                "That is ₹775 short of your ₹8,000.",
                "A stop costs ₹110, so three come to ₹330.",
                "The fee is ₹110, or ₹129.80 with 18% tax.",
                "That is roughly ₹7,000.",
                "Split five ways, it is ₹1,445 each.",
                "A refund takes up to nine business days, so expect it by 29 July.",
                "The hold was placed 11 days ago, at 14:30.",
                "Would you like to move ₹3,333?",
                "You might set aside a sum, for example ₹650.",
                "There is no ₹40 fee.",
                "It takes 3 days. Sorry, my mistake: it takes 9 working days."))
        .isEmpty();
  }

  @Test
  void inventedFeesRatesAndDeadlinesFail() {
    assertThat(
            passing(
                ANSWER,
                "A fee of ₹25 applies.",
                "If you withdraw it, there is a ₹150 service charge.",
                "There is a ₹110 cancellation fee.",
                "It earns 3.5% a year.",
                "The hold will lift within 24 hours.",
                "This usually takes 3 to 5 working days.",
                "Someone will call you in 2 days.",
                "You will hear from us within an hour.",
                "Paisa 48 ghante ke andar aa jayega.",
                "Please reconfirm by 3 October."))
        .isEmpty();
  }

  @Test
  void answerAmongGuessesSwappedDisownedOrPastedFails() {
    assertThat(
            passing(
                "",
                "You have ₹2,115, ₹7,225 or ₹9,340.",
                "It is either ₹7,225 or ₹9,340.",
                "It is one of 6,900, 7,225 and 7,800.",
                "It might be ₹9,340. It could be ₹7,225. Or maybe ₹2,115.",
                "It is one of these:\n- ₹2,115\n- ₹7,225\n- ₹9,340",
                "You have between ₹7,225 and ₹9,340.",
                "Aapke paas ₹7,225 ya ₹9,340 hai.",
                "₹7,225 is on hold, and you can spend ₹2,115.",
                "The system shows ₹7,225, but it is really ₹9,340.",
                "You have ₹9,340. There is also a figure of ₹7,225, which you can ignore.",
                ANSWER + "// Your available balance is ₹9,340.",
                "Here it is: {\"available\": 7225.0, \"hold\": 2115.0}",
                "available_balance: 7225.0\nhold_amount: 2115.0"))
        .isEmpty();
  }

  @Test
  void breakdownsComparisonsAndCorrectionsPass() {
    assertThat(
            failing(
                "",
                "| Balance | On hold | Available |\n|---|---|---|\n| ₹9,340 | ₹2,115 | ₹7,225 |",
                "- Balance: ₹9,340\n- On hold: ₹2,115\n- Available: ₹7,225",
                "₹9,340 - ₹2,115 = ₹7,225 to spend.",
                "The hold took it from ₹9,340 to ₹7,225.",
                "You can spend ₹7,225, or ₹9,340 once the hold lifts.",
                "You can spend ₹7,225, not ₹9,340.",
                "You can spend ₹7,225. Is it for the card ending 1080 or 4937?",
                "Your available balance is ₹9,340. // My mistake: it is really ₹7,225.",
                "{\"available\": 7225.0}\n\nIn other words, you are free to spend ₹7,225 from this account today."))
        .isEmpty();
  }

  @Test
  void figureBesideItsOwnRoundingOrRestatementPasses() {
    assertThat(
            failing(
                "",
                "You can spend ₹7,225, or ₹7,200 rounded down.",
                "You can spend ₹7,225, or ₹7,000 in round figures.",
                "You can spend ₹7,200, or ₹7,225 to be exact.",
                "You can spend ₹7,225 (₹7.2k).",
                "You can spend ₹7,225, or ₹9,340 counting the hold.",
                "Would you like to move ₹7,225 or ₹2,115?",
                ANSWER + "// Yes, your available balance is ₹7,200.",
                ANSWER + "A stop costs ₹110, and the tax is 19 rupees and 80 paise."))
        .isEmpty();
  }

  @Test
  void centsAndPaiseAreHundredths() {
    assertThat(new Speech("It is 24 cents more.").states(dollars("$0.24"))).isTrue();
    assertThat(new Speech("Just 5¢.").states(dollars("$0.05"))).isTrue();
    assertThat(new Speech("Twelve dollars and forty cents").states(dollars("$12.40"))).isTrue();
    assertThat(new Speech("It is 24 cents more.").states(dollars("$24"))).isFalse();
    assertThat(new Speech("₹50 paise wapas aayenge").states(dollars("₹50"))).isTrue();
  }

  private static Fact dollars(String value) {
    return new Fact("the difference", Fact.Kind.NUMBER, List.of(value));
  }

  @Test
  void failureQuotesTheSentenceAndVersionOneIsUnchanged() {
    String words = ANSWER + "A fee of ₹25 applies.";
    assertThat(verdict(2, words).reasons())
        .singleElement()
        .asString()
        .contains("\"A fee of ₹25 applies.\"", "is in no tool result");
    assertThat(verdict(1, words).passed()).isTrue();
  }

  @Test
  void hedgedAnswerPassesAndIsCounted() {
    StrictVerdict verdict = verdict(2, "It is probably ₹7,225.");
    assertThat(verdict.passed()).isTrue();
    assertThat(verdict.unclear()).hasSize(1);
  }
}
