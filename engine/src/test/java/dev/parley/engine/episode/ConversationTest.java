package dev.parley.engine.episode;

import static dev.parley.transcript.Party.AGENT;
import static dev.parley.transcript.Party.CUSTOMER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.transcript.Ending;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConversationTest {
  private static final Message ASK = Message.customer("Block my card.");
  private static final Message TELL = Message.agent("Which one?");
  private static final Message GOODBYE = Message.customer("Yes, do it. ###STOP###");

  private static Conversation open(Protocol protocol, int maxSteps, int maxErrors) {
    return Conversation.open(new Rules(protocol, maxSteps, maxErrors, null, false), List.of());
  }

  private static Conversation open(Protocol protocol) {
    return open(protocol, 200, 10);
  }

  /** A tool named "bad" answers with an error. */
  private static Message.Calls calls(Party party, String... tools) {
    return new Message.Calls(
        party,
        Arrays.stream(tools).map(tool -> ToolCall.of("c", tool, Json.object())).toList(),
        null);
  }

  /** Gives the replies in turn, a second each, and runs the calls among them. */
  private static Conversation play(Conversation start, Message... replies) {
    Conversation conversation = start;
    for (Message reply : replies) {
      conversation = conversation.replied(reply, Duration.ofSeconds(1));
      if (conversation.next() instanceof Next.Execute execute) {
        conversation =
            conversation.executed(
                execute.calls().calls().stream()
                    .map(
                        call ->
                            new Message.Result(
                                reply.party(), call.id(), "", call.name().equals("bad")))
                    .toList());
      }
    }
    return conversation;
  }

  private static Ending ending(Conversation start, Message... replies) {
    return play(start, replies).transcript().ending();
  }

  @Test
  void opensWithTheGreetingAndTheCustomerMoves() {
    Conversation conversation = open(Protocol.TAU2);
    assertThat(conversation.messages()).containsExactly(Transcript.GREETING);
    assertThat(conversation.next()).isEqualTo(new Next.Speak(CUSTOMER));
  }

  @Test
  void theLastMessageOfAHistoryDecidesWhoMoves() {
    Rules rules = new Rules(Protocol.TAU2, 200, 10, null, false);
    Message.Calls calls = calls(CUSTOMER, "look");
    Message result = new Message.Result(CUSTOMER, "c", "", false);
    assertThat(Conversation.open(rules, List.of(ASK)).next()).isEqualTo(new Next.Speak(AGENT));
    assertThat(Conversation.open(rules, List.of(calls)).next()).isEqualTo(new Next.Execute(calls));
    assertThat(Conversation.open(rules, List.of(calls, result)).next())
        .isEqualTo(new Next.Speak(CUSTOMER));
    assertThat(ending(Conversation.open(rules, List.of(GOODBYE)))).isEqualTo(Ending.USER_STOP);
  }

  @Test
  void allTheCallsOfAMessageAreOneStepAndItsSenderSpeaksAgain() {
    Conversation conversation = play(open(Protocol.TAU2, 4, 10), ASK, calls(AGENT, "a", "b", "c"));
    assertThat(conversation.next()).isEqualTo(new Next.Speak(AGENT));
    assertThat(ending(conversation, TELL)).isEqualTo(Ending.MAX_STEPS);
  }

  @Test
  void waitingCallsRunPastTheLimitAndErrorsOverrideSteps() {
    Conversation conversation = play(open(Protocol.TAU2, 2, 1), ASK, calls(AGENT, "bad"));
    assertThat(conversation.messages()).last().isInstanceOf(Message.Result.class);
    assertThat(ending(conversation)).isEqualTo(Ending.TOO_MANY_ERRORS);
  }

  @Test
  void errorsOfBothPartiesAddUpAndAreNeverReset() {
    assertThat(
            ending(
                open(Protocol.TAU2, 200, 2),
                calls(CUSTOMER, "bad"),
                ASK,
                calls(AGENT, "good"),
                calls(AGENT, "bad")))
        .isEqualTo(Ending.TOO_MANY_ERRORS);
  }

  @Test
  void aStopOnTheLastStepCountsAgainstTheAgentOnlyInTau2() {
    Message stop = Message.customer("###STOP###");
    assertThat(ending(open(Protocol.TAU2, 3, 10), ASK, TELL, stop)).isEqualTo(Ending.MAX_STEPS);
    assertThat(ending(open(Protocol.PARLEY, 3, 10), ASK, TELL, stop)).isEqualTo(Ending.USER_STOP);
    assertThat(ending(open(Protocol.PARLEY, 3, 10), ASK, TELL, GOODBYE, calls(AGENT, "block")))
        .isEqualTo(Ending.USER_STOP);
  }

  @Test
  void aTimeoutNeverOverridesAStop() {
    Conversation timed =
        Conversation.open(new Rules(Protocol.TAU2, 200, 10, 2.5, false), List.of());
    assertThat(ending(timed, ASK, TELL, ASK)).isEqualTo(Ending.TIMEOUT);
    assertThat(ending(timed, ASK, TELL, GOODBYE)).isEqualTo(Ending.USER_STOP);
  }

  @Test
  void onlyTheAgentIsCutOffWhenTheTimeThatIsLeftRunsOut() {
    Conversation timed =
        Conversation.open(new Rules(Protocol.PARLEY, 200, 10, 2.5, false), List.of());
    assertThat(play(timed, ASK).timeForReply()).hasMillis(1500);
    assertThat(play(timed, ASK, TELL).timeForReply()).hasMillis(2500);
    assertThat(play(timed, ASK, TELL, GOODBYE).timeForReply()).hasMillis(2500);
    assertThat(open(Protocol.PARLEY).timeForReply()).isNull();
  }

  @Test
  void aHangIsTheCustomersOnlyInOurProtocolAndNobodysAfterAGoodbye() {
    Function<Conversation, Ending> hung =
        waiting -> ending(waiting.cutOff(Duration.ofSeconds(9), "Late."));
    Conversation ours =
        Conversation.open(new Rules(Protocol.PARLEY, 200, 10, 9.0, false), List.of());
    assertThat(hung.apply(play(ours, ASK))).isEqualTo(Ending.TIMEOUT);
    assertThat(hung.apply(ours)).isEqualTo(Ending.USER_ERROR);
    assertThat(hung.apply(play(ours, GOODBYE))).isEqualTo(Ending.USER_STOP);
    assertThat(
            hung.apply(Conversation.open(new Rules(Protocol.TAU2, 200, 10, 9.0, false), List.of())))
        .isEqualTo(Ending.TIMEOUT);
  }

  @Test
  void wordsBesideTheStopEarnTheAgentALastTurnWithItsTools() {
    assertThat(ending(open(Protocol.TAU2), GOODBYE)).isEqualTo(Ending.USER_STOP);
    Conversation last = play(open(Protocol.PARLEY), GOODBYE, calls(AGENT, "block"));
    assertThat(last.next()).isEqualTo(new Next.Speak(AGENT));
    assertThat(ending(last, Message.agent("Done."))).isEqualTo(Ending.USER_STOP);
    assertThat(Conversation.shownTo(AGENT, GOODBYE)).contains(Message.customer("Yes, do it."));
  }

  @ParameterizedTest
  @ValueSource(strings = {"###STOP###", " **###TRANSFER###**.\n"})
  void aBareTokenEndsAtOnce(String token) {
    assertThat(ending(open(Protocol.PARLEY), Message.customer(token))).isEqualTo(Ending.USER_STOP);
  }

  @Test
  void leavingTheBriefIsTheCustomersFailureOnlyInOurProtocol() {
    Message lost = Message.customer("No idea. ###OUT-OF-SCOPE###");
    assertThat(ending(open(Protocol.PARLEY), lost)).isEqualTo(Ending.USER_ERROR);
    assertThat(ending(open(Protocol.TAU2), lost)).isEqualTo(Ending.USER_STOP);
  }

  @Test
  void aBlankReplyIsItsAuthorsFailureExceptAfterAGoodbye() {
    Conversation start = open(Protocol.PARLEY);
    assertThat(ending(start, Message.customer(" "))).isEqualTo(Ending.USER_ERROR);
    assertThat(ending(start, ASK, Message.agent(""))).isEqualTo(Ending.EMPTY_REPLY);
    assertThat(ending(start, GOODBYE, Message.agent(""))).isEqualTo(Ending.USER_STOP);
  }

  @Test
  void theAgentCannotStopAndNeitherPartySeesTheOthersCalls() {
    assertThat(play(open(Protocol.TAU2), ASK, Message.agent("###STOP###")).next())
        .isEqualTo(new Next.Speak(CUSTOMER));
    assertThat(Conversation.shownTo(CUSTOMER, calls(AGENT, "a"))).isEmpty();
    assertThat(Conversation.shownTo(AGENT, new Message.Result(CUSTOMER, "c", "", false))).isEmpty();
  }

  @Test
  void textBesideCallsEndsTheConversationOnlyWhenEnforced() {
    Message both = new Message.Calls(AGENT, calls(AGENT, "a").calls(), "One moment.");
    assertThat(play(open(Protocol.TAU2), ASK, both).next()).isEqualTo(new Next.Speak(AGENT));
    Conversation strict =
        play(
            Conversation.open(new Rules(Protocol.TAU2, 200, 10, null, true), List.of()), ASK, both);
    assertThat(ending(strict)).isEqualTo(Ending.AGENT_ERROR);
    assertThat(strict.messages()).last().isEqualTo(both);
  }

  @Test
  void aSoloAgentWorksUntilDoneAndItsFirstReplyIsNoStep() {
    Conversation solo =
        play(open(Protocol.TAU2_SOLO, 3, 10), calls(AGENT, "a"), calls(AGENT, "b", "done"));
    assertThat(ending(solo)).isEqualTo(Ending.AGENT_STOP);
    assertThat(solo.messages()).hasSize(3).last().isEqualTo(Message.agent("###STOP###"));
    assertThat(ending(open(Protocol.TAU2_SOLO), TELL)).isEqualTo(Ending.AGENT_ERROR);
  }

  @Property(seed = "7")
  void noConversationOutlastsItsStepLimit(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 30) int maxSteps,
      @ForAll Protocol protocol) {
    Random random = new Random(seed);
    Conversation conversation = open(protocol, maxSteps, 1000);
    int replies = 0;
    while (conversation.next() instanceof Next.Speak speak) {
      Message text =
          new Message.Text(speak.party(), random.nextInt(5) == 0 ? "Bye ###STOP###" : "Hm");
      conversation = play(conversation, random.nextBoolean() ? text : calls(speak.party(), "a"));
      assertThat(++replies).isLessThanOrEqualTo(maxSteps + 1);
    }
    assertThat(conversation.transcript().ending().isScored()).isTrue();
  }
}
