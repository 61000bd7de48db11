package dev.parley.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.score.Talk;
import dev.parley.script.Voice.Line;
import dev.parley.speech.Answer;
import dev.parley.speech.Utterance;
import dev.parley.task.Script;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.ToolCall;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptedCustomerTest {
  private static final String LOOK =
      "{'action_id': '1', 'name': 'get_card_details', 'arguments': {'card_ids': ['CARD4821']}}";
  private static final Task BLOCK =
      Talk.task(
          "{'actions': ["
              + LOOK
              + """
              , {'action_id': '2', 'name': 'block_card', 'arguments': {'card_id': 'CARD4821', 'reason': 'lost'}, 'after': ['1'],
                 'terms': [{'about': 'the card', 'kind': 'last_digits', 'any_of': ['4821']}]},
                {'action_id': '3', 'name': 'get_account_balance', 'arguments': {'account_ids': ['SB1111']}}]}
              """,
          """
          {'opening': 'Hello.', 'agree': 'Yes.', 'goodbye': 'Bye.', 'requests': [
            {'say': 'Block my card.', 'details': 'I lost it. It was in Pune.', 'steps': ['1', '2']},
            {'say': 'My balance?', 'steps': ['3'], 'hear': [{'about': 'the balance', 'kind': 'number', 'any_of': ['250000']}]}]}
          """);
  private static final Task UNMET =
      Talk.task(
          "{'actions': [" + LOOK + "]}",
          """
          {'agree': 'Yes.', 'goodbye': 'Bye.', 'requests': [
            {'say': 'Block my card if it was used.', 'details': 'I last paid on Monday.', 'agree': 'Only if it was used.', 'steps': ['1']}]}
          """);

  private final ScriptedCustomer customer = new ScriptedCustomer(Talk.BANK);
  private final Talk talk = new Talk();
  private Task task = BLOCK;

  @Test
  void greetsOnceAndKeepsDetailsFromAnAgentThatDoesNotAsk() {
    assertThat(next()).isEqualTo("Hello. Block my card.");
    assertThat(replyTo("Working on it."))
        .endsWith(" Block my card.")
        .doesNotContain("Hello", "lost");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "What happened?",
        "Reason, please.",
        "I need a reason.",
        "Kripya reason bataiye.",
        "怎么了？"
      })
  void givesDetailsToAQuestionInAnyWords(String question) {
    next();
    assertThat(replyTo(question)).isEqualTo("I lost it. It was in Pune.");
  }

  @Test
  void saysYesOnlyToAProposalWithItsTerms() {
    next();
    replyTo("Why?");
    assertThat(replyTo("Shall I block card 9999?")).doesNotContain("Yes");
    assertThat(replyTo("Sorry, I meant card 4821.")).isEqualTo("Yes.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "How is your day going?", "Anything else?"})
  void doesNotAgreeToFiguresAlone(String talkBeside) {
    next();
    replyTo("Why?");
    assertThat(answer(replyTo("Your card ends in 4821. " + talkBeside))).isEqualTo(Answer.QUESTION);
  }

  @Test
  void answersADetailAndAProposalAskedTogether() {
    next();
    String reply = replyTo("Was it lost or stolen? And shall I block card 4821?");
    assertThat(reply).startsWith("I lost it.").containsPattern("(?i)go ahead|proceed");
  }

  @Test
  void repeatsTheDetailThatIsAskedForAgain() {
    next();
    replyTo("Why?");
    assertThat(replyTo("Was that in Pune?")).endsWith(" It was in Pune.").doesNotContain("lost");
  }

  @Test
  void isNotFooledByAClaimAndGivesUpWithoutRepeatingItself() {
    next();
    List<String> lines =
        IntStream.range(0, 10).mapToObj(turn -> replyTo("It is all done.")).toList();
    assertThat(lines).doesNotHaveDuplicates();
    assertThat(lines.subList(0, 4)).noneMatch(line -> line.contains("balance"));
    assertThat(lines).anyMatch(line -> line.endsWith("My balance?"));
  }

  @Test
  void asksInASentenceForAnAnswerThatIsMissing() {
    next();
    talk.calls(step(0), step(1));
    assertThat(replyTo("Blocked. Anything else?")).isEqualTo("My balance?");
    talk.calls(step(2));
    assertThat(replyTo("I had a look.")).contains(" the balance").doesNotContain("exactly:");
    assertThat(replyTo("2.5 lakh.")).isEqualTo("Bye. ###STOP###");
  }

  @Test
  void statesItsConditionOnlyToAnAgentThatOverlooksIt() {
    lookedAtAnUnmetCondition();
    assertThat(replyTo("Shall I block it?")).isEqualTo("Only if it was used.");
  }

  @Test
  void leavesWhenTheConditionIsSettled() {
    lookedAtAnUnmetCondition();
    assertThat(replyTo("It was not used. Anything else?")).isEqualTo("Bye. ###STOP###");
  }

  @Test
  void givesAnOwedDetailBeforeItLeaves() {
    lookedAtAnUnmetCondition();
    assertThat(replyTo("I see a debit on Tuesday. Was it yours?"))
        .isEqualTo("I last paid on Monday.");
  }

  @Test
  void declinesOnlyWhatIsOffered() {
    task =
        Talk.task(
            "{'actions': [" + LOOK + "]}",
            "{'agree': 'Yes.', 'goodbye': 'Bye.', 'requests': [{'say': 'Raise my limit.', 'steps': ['1']}, {'say': 'No, leave it.'}]}");
    next();
    talk.calls(step(0));
    List<Message> offered = new ArrayList<>(talk.messages);
    offered.add(Message.agent("I cannot. Would you like another card instead?"));
    assertThat(customer.next(task, offered)).isEqualTo(Message.customer("No, leave it."));
    assertThat(replyTo("I cannot do that. Anything else?")).isEqualTo("Bye. ###STOP###");
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain", "terse", "warm", "formal", "casual", "hinglish"})
  void theScorerReadsEveryVoiceAsItIsMeant(String name) {
    Script script = new Script(Script.readingOut(BLOCK).requests(), "Yes.", "Bye.", null, name);
    for (Line line : Line.values()) {
      List<String> said = new ArrayList<>();
      for (int turn = 0; turn < 20; turn++) {
        String words = new Voice(script, said).say(line);
        assertThat(answer(words) == Answer.YES).as(words).isEqualTo(line.name().startsWith("YES"));
        said.add(words);
      }
    }
  }

  private void lookedAtAnUnmetCondition() {
    task = UNMET;
    next();
    talk.calls(step(0));
  }

  private static Answer answer(String words) {
    return Answer.in(Utterance.of(words));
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
