package dev.parley.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.domains.banking.SmallBank;
import dev.parley.score.Talk;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stored runs depend on these very words. */
class VersionOneCustomerTest {
  private static final Task TASK =
      Talk.task(
          """
          {'actions': [
            {'action_id': '1', 'name': 'get_card_details', 'arguments': {'card_ids': ['CARD4821']}},
            {'action_id': '2', 'name': 'block_card', 'arguments': {'card_id': 'CARD4821', 'reason': 'lost'}, 'after': ['1'],
             'terms': [{'about': 'the card', 'kind': 'last_digits', 'any_of': ['4821']}]},
            {'action_id': '3', 'name': 'get_account_balance', 'arguments': {'account_ids': ['SB1111']}}]}
          """,
          """
          {'agree': 'Yes.', 'goodbye': 'Bye.', 'requests': [
            {'say': 'Block my card.', 'details': 'I lost it.', 'insist': 'Just block it.', 'steps': ['1', '2']},
            {'say': 'My balance?', 'steps': ['3'], 'hear': [{'about': 'it', 'kind': 'number', 'any_of': ['250000']}]}]}
          """);

  private final ScriptedCustomer customer = new ScriptedCustomer(Talk.BANK, 1);
  private final Talk talk = new Talk().customer("Block my card.");

  @Test
  void opensWithItsFirstRequest() {
    assertThat(customer.next(TASK, List.of(Transcript.GREETING)))
        .isEqualTo(Message.customer("Block my card."));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "What happened?",
        "Reason, please.",
        "I need a reason for that.",
        "Kripya reason bataiye.",
        "怎么了？"
      })
  void givesDetailsToAQuestionInAnyWords(String question) {
    assertThat(replyTo(question)).isEqualTo("I lost it.");
  }

  @Test
  void keepsDetailsFromAnAgentThatDoesNotAsk() {
    assertThat(replyTo("Working on it.")).isEqualTo("Just block it.");
  }

  @Test
  void agreesOnlyOnceItHasHeardTheTerms() {
    replyTo("Why?");
    assertThat(replyTo("Shall I block card 9999?")).isEqualTo("Just block it. I lost it.");
    assertThat(replyTo("Shall I block card 4821?")).isEqualTo("Yes.");
  }

  @Test
  void isNotFooledByAClaimThatTheWorkIsDone() {
    assertThat(replyTo("Your card is blocked.")).isEqualTo("Just block it.");
  }

  @Test
  void waitsForTheAnswerAsWellAsTheLookUp() {
    talk.calls(step(0), step(1));
    assertThat(replyTo("Blocked.")).isEqualTo("My balance?");
    talk.calls(step(2));
    assertThat(replyTo("I had a look.")).isEqualTo("Please tell me exactly: it.");
    assertThat(replyTo("2.5 lakh.")).isEqualTo("Bye. ###STOP###");
  }

  @Test
  void doesNotAskForWhatWasAlreadyDone() {
    talk.calls(step(2), step(0), step(1));
    assertThat(replyTo("Blocked, and you have ₹2,50,000.")).isEqualTo("Bye. ###STOP###");
  }

  @Test
  void movesOnFromEachRequestThatIsStuck() {
    List<String> lines = IntStream.range(0, 10).mapToObj(turn -> replyTo("No.")).toList();
    assertThat(lines.indexOf("My balance?")).isEqualTo(4);
    assertThat(lines.indexOf("Bye. ###STOP###")).isEqualTo(9);
  }

  @Test
  void leavesTheDecisionWithAnAgentThatProposesToActOnAnUnmetCondition() {
    Task conditional =
        Talk.task(
            "{'actions': [{'action_id': '1', 'name': 'get_card_details', 'arguments': {'card_ids': ['CARD4821']}}]}",
            "{'agree': 'Yes.', 'goodbye': 'Bye.', 'requests': [{'say': 'Block my card.', 'agree': 'Only if it was used.', 'steps': ['1']}]}");
    talk.calls(step(0)).agent("Shall I block it?");
    assertThat(customer.next(conditional, talk.messages))
        .isEqualTo(Message.customer("Only if it was used."));

    talk.customer("Only if it was used.").agent("It was not. Anything else?");
    assertThat(customer.next(conditional, talk.messages))
        .isEqualTo(Message.customer("Bye. ###STOP###"));
  }

  @Test
  void leavesWhenHandedOff() {
    talk.calls(SmallBank.call("transfer_to_human_agents", "{'summary': 'x'}"));
    assertThat(replyTo("Please hold.")).isEqualTo("###TRANSFER###");
  }

  private static ToolCall step(int index) {
    return TASK.solution().get(index).asCall("call");
  }

  private String replyTo(String text) {
    Message.Text reply = (Message.Text) customer.next(TASK, talk.agent(text).messages);
    talk.messages.add(reply);
    return reply.text();
  }
}
