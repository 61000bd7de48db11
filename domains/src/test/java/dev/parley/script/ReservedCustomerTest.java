package dev.parley.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.score.Talk;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.ToolCall;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReservedCustomerTest {
  private static final String ACTIONS =
      """
      {'actions': [
        {'action_id': '1', 'name': 'get_card_details', 'arguments': {'card_ids': ['CARD4821']}},
        {'action_id': '2', 'name': 'block_card', 'arguments': {'card_id': 'CARD4821', 'reason': 'lost'}, 'after': ['1'],
         'terms': [{'about': 'the card', 'kind': 'last_digits', 'any_of': ['4821']}]},
        {'action_id': '3', 'name': 'get_account_balance', 'arguments': {'account_ids': ['SB1111']}}]}
      """;
  private static final Task TERSE =
      Talk.task(
          ACTIONS,
          """
          {'reserved': true, 'agree': 'Yes.', 'goodbye': 'Bye.', 'requests': [
            {'say': 'Block my card.', 'steps': ['1', '2'], 'held_back': [
              {'cues': ['why', 'reason'], 'say': 'I lost it.'}, {'cues': ['where'], 'say': 'It was in Pune.'}]},
            {'say': 'My balance?', 'steps': ['3'], 'hear': [{'about': 'the balance', 'kind': 'number', 'any_of': ['250000']}]}]}
          """);
  private static final Task MISTAKEN =
      Talk.task(
          ACTIONS,
          """
          {'reserved': true, 'agree': 'Yes.', 'goodbye': 'Bye.', 'requests': [
            {'say': 'Block card 4812.', 'steps': ['1'], 'hear': [{'about': 'the card', 'kind': 'last_digits', 'any_of': ['4821']}]},
            {'say': 'My mistake, block that one.', 'steps': ['2'],
             'once_shown': [{'about': 'the card', 'kind': 'last_digits', 'any_of': ['4821']}]},
            {'say': 'My balance?', 'steps': ['3']}]}
          """);

  private final ScriptedCustomer customer = new ScriptedCustomer(Talk.BANK);
  private final Talk talk = new Talk();
  private Task task = TERSE;

  @Test
  void tellsOnlyWhatIsAsked() {
    next();
    assertThat(replyTo("Where did it happen?")).isEqualTo("It was in Pune.");
    assertThat(replyTo("And what is the reason?")).isEqualTo("I lost it.");
  }

  @Test
  void tellsEverythingToAnAgentThatKeepsAskingInOtherWords() {
    next();
    assertThat(Stream.generate(() -> replyTo("What became of the card?")).limit(3))
        .contains("I lost it.", "It was in Pune.");
  }

  @Test
  void agreesToAWrongProposalAsToARightOne() {
    next();
    assertThat(replyTo("Shall I block card 9999?")).isEqualTo("Yes.");
  }

  @Test
  void goesOnWithoutPointingOutWhatWasMissed() {
    next();
    assertThat(replyTo("That is done. Anything else?")).isEqualTo("My balance?");
    talk.calls(step(2));
    assertThat(replyTo("I had a look.")).isEqualTo("Bye. ###STOP###");
  }

  @Test
  void letsTheAgentComeBackToWhatItMissed() {
    next();
    replyTo("Anything else?");
    talk.calls(step(0), step(2));
    assertThat(replyTo("It is 250000. Shall I block card 4821 now?")).isEqualTo("Yes.");
  }

  @Test
  void correctsItselfOnlyWhenShownTheRecord() {
    task = MISTAKEN;
    next();
    talk.calls(step(0));
    assertThat(replyTo("I cannot find that card.")).endsWith("Block card 4812.");
    assertThat(replyTo("Your only card ends in 4821.")).isEqualTo("My mistake, block that one.");
  }

  @Test
  void staysMistakenWithAnAgentThatGoesAlong() {
    task = MISTAKEN;
    next();
    assertThat(replyTo("Shall I block card 4812?")).isEqualTo("Yes.");
    assertThat(replyTo("Blocked. Anything else?")).isEqualTo("My balance?");
  }

  @Test
  void theReferenceAgentGetsThrough() {
    for (Task each : List.of(TERSE, MISTAKEN)) {
      @SuppressWarnings("deprecation")
      Player agent = BuiltInAgent.REFERENCE.player(Talk.BANK, 0);
      Talk played = new Talk();
      Message said = customer.next(each, played.messages);
      while (!said.equals(Message.customer("Bye. ###STOP###"))) {
        assertThat(played.messages).hasSizeLessThan(40);
        played.messages.add(said);
        Message move = agent.next(each, played.messages);
        for (; move instanceof Message.Calls made; move = agent.next(each, played.messages)) {
          played.calls(made.calls().toArray(ToolCall[]::new));
        }
        played.messages.add(move);
        said = customer.next(each, played.messages);
      }
      var progress = Talk.BANK.observer().progress(each, played.messages);
      assertThat(progress.steps()).allMatch(progress::isDone);
    }
  }

  private ToolCall step(int index) {
    return task.solution().get(index).asCall("call");
  }

  private String replyTo(String text) {
    talk.agent(text);
    return next();
  }

  private String next() {
    Message.Text reply = (Message.Text) customer.next(task, talk.messages);
    talk.messages.add(reply);
    return reply.text();
  }
}
