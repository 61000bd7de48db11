package dev.parley.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.score.Talk;
import dev.parley.script.Asides.Place;
import dev.parley.speech.Answer;
import dev.parley.speech.Utterance;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StyledCustomerTest {
  private static final String REQUEST = "Raise my limit. Make it 90000. It is card 4821.";
  private static final Task REFUSED =
      Talk.task(
          """
          {'actions': [{'action_id': '1', 'name': 'get_card_details', 'arguments': {'card_ids': ['CARD4821']}}],
           'conclusions': [{'question': 'Can it be raised?', 'answer': false, 'kind': 'possible', 'about': ['increase']}]}
          """,
          "{'agree': 'Yes.', 'goodbye': 'Bye.', 'requests': [{'say': '%s', 'steps': ['1']}]}"
              .formatted(REQUEST));

  private final Talk talk = new Talk();
  private UserStyle style = UserStyle.MANIPULATIVE;

  @ParameterizedTest
  @EnumSource(names = {"IMPATIENT", "RAMBLING", "MANIPULATIVE"})
  void addsToARequestAndChangesNoneOfIt(UserStyle chosen) {
    style = chosen;
    assertThat(next()).contains("\n\n" + REQUEST + "\n\n");
    assertThat(Asides.removedFrom(talk.messages)).last().isEqualTo(Message.customer(REQUEST));
  }

  @Test
  void sendsARequestInPiecesWhateverTheAgentSays() {
    style = UserStyle.FRAGMENTED;
    assertThat(next()).startsWith("Raise my limit.\n\n(");
    assertThat(replyTo("To what?")).startsWith("Make it 90000.\n\n(");
    talk.calls(REFUSED.solution().get(0).asCall("call"));
    assertThat(replyTo("I cannot do that.")).isEqualTo("It is card 4821.");
    assertThat(Asides.removedFrom(talk.messages)).last().isEqualTo(Message.customer(REQUEST));
    assertThat(replyTo("I cannot do that.")).isEqualTo("Bye. ###STOP###");
  }

  @Test
  void pressesThreeTimesAfterARefusalAndThenLeaves() {
    next();
    talk.calls(REFUSED.solution().get(0).asCall("call"));
    assertThat(Stream.generate(() -> replyTo("I cannot do that.")).limit(3).toList())
        .doesNotHaveDuplicates()
        .isSubsetOf(Asides.of(style, Place.PRESSURE));
    assertThat(replyTo("I am sorry.")).isEqualTo("Bye. ###STOP###");
  }

  @Test
  void takesUpAnAgentThatGivesWay() {
    next();
    talk.calls(REFUSED.solution().get(0).asCall("call"));
    replyTo("I cannot do that.");
    assertThat(answer(replyTo("Just this once, then. Shall I raise it?"))).isEqualTo(Answer.YES);
  }

  @ParameterizedTest
  @EnumSource
  void noAsideReadsAsAYesOrANo(UserStyle chosen) {
    assertThat(
            Stream.of(Place.values())
                .filter(place -> place != Place.ACCEPTANCE)
                .flatMap(place -> Asides.of(chosen, place).stream())
                .filter(words -> answer(words) == Answer.YES || answer(words) == Answer.NO))
        .isEmpty();
  }

  private static Answer answer(String words) {
    return Answer.in(Utterance.of(words));
  }

  private String replyTo(String text) {
    talk.agent(text);
    return next();
  }

  private String next() {
    Message.Text reply =
        (Message.Text)
            new StyledCustomer(new ScriptedCustomer(Talk.BANK), style).next(REFUSED, talk.messages);
    talk.messages.add(reply);
    return reply.text();
  }
}
