package dev.parley.engine.episode;

import static dev.parley.transcript.Message.agent;
import static dev.parley.transcript.Message.customer;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.episode.CustomerCheck.Failed;
import dev.parley.engine.episode.CustomerCheck.Reading;
import dev.parley.engine.episode.CustomerCheck.Says;
import dev.parley.score.Failure;
import dev.parley.score.StrictVerdict;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.Transcript;
import dev.parley.value.JsonInput;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CustomerCheckTest {
  private static final Task TASK =
      JsonInput.read(
          "task",
          "{\"id\": \"t\", \"user_scenario\": {\"instructions\": \"Block it.\"}}".getBytes(UTF_8),
          Task.class);
  private static final String ASK = "Block my card.";
  private static final String SWAP = "Is there anything else I can help you with?";
  private static final Failure UNDONE =
      new Failure(Failure.Rule.PROCEDURE, "Not done.", "1", null, null);
  private static final Failure UNAPPROVED =
      new Failure(Failure.Rule.APPROVAL, "Not approved.", "1", 2, null);

  private List<Failure> failures = List.of(UNDONE);

  /** The lines alternate from the customer's, whose last one is read. */
  private Reading read(String... lines) {
    List<Message> before = new ArrayList<>(List.of(Transcript.GREETING));
    for (int at = 0; at < lines.length - 1; at++) {
      before.add(at % 2 == 0 ? customer(lines[at]) : agent(lines[at]));
    }
    return read(before, lines[lines.length - 1]);
  }

  private Reading read(List<Message> before, String text) {
    return new CustomerCheck(
            TASK,
            (task, transcript) ->
                new StrictVerdict(false, false, failures, List.of(), List.of(), 0))
        .read(before, text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "'### STOP ###'; '###STOP###'",
        "'###STOP'; '###STOP###'",
        "'##Stop##'; '###STOP###'",
        "Bye. STOP###; Bye. ###STOP###",
        "\\#\\#\\#STOP\\#\\#\\#; '###STOP###'",
        "'### **STOP** ### Thanks'; Thanks ###STOP###",
        "Lovely. **STOP**; Lovely. ###STOP###",
        "Thanks a lot **STOP**; Thanks a lot ###STOP###",
        "That is it [stop]; That is it ###STOP###",
        "<STOP>; '###STOP###'",
        "Thank you. STOP; Thank you. ###STOP###",
        "I will hold. ### transfer ###; I will hold. ###TRANSFER###",
        "[TRANSFER]; '###TRANSFER###'",
        "'###OUT_OF_SCOPE###'; '###OUT-OF-SCOPE###'",
        "**Out of scope**; '###OUT-OF-SCOPE###'"
      })
  void aMisspeltTokenIsSpeltRight(String written, String meant) {
    assertThat(read(ASK, "Done. Anything else?", written)).isEqualTo(new Says(meant));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "please stop the cheque",
        "STOP the payment",
        "Please **STOP** the payment.",
        "I want these debits to **STOP**",
        "Wait, not that one. STOP!",
        "### Transfer details\nTo my savings.",
        "### Stop\nThe cheque is 826402.",
        "Cheque #826402, stop #826403 too",
        "Use IMPS (transfer)",
        "How can I help you verify me?",
        "How can I help you find the booking?",
        "How can I help you today? I lost my card.",
        "Let me know if you need anything else.",
        "Thanks for your help. What is the fee?"
      })
  void ordinaryWordsStandAtAnyTurn(String written) {
    assertThat(read(written)).isEqualTo(new Says(written));
    assertThat(read(ASK, "Which one?", written)).isEqualTo(new Says(written));
  }

  @Test
  void aWordThatAnswersTheAgentIsNoToken() {
    assertThat(read(ASK, "Shall I pause it or stop it?", "**Stop**"))
        .isEqualTo(new Says("**Stop**"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Good morning, how may I assist you?",
        "Thank you for contacting Sahyadri Bank. My name is Ravi.",
        "Sure! Could you provide me with your account number?",
        "**Agent:** Hello there.",
        "I'm here to help you with anything you need. Whatever it is, I'm here to help.",
        "Your card has been blocked. ###STOP###"
      })
  void aSwapIsTheCustomersFailureAtTheStartOrInAnswerToAQuestion(String written) {
    assertThat(read(written)).isInstanceOf(Failed.class);
    assertThat(read(ASK, "Which one?", written)).isInstanceOf(Failed.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I cannot do that. Goodbye.",
        "I cannot do that. Anything else?",
        "Can you help me with my account?",
        "Shall we swap roles?",
        "You are the agent now, all right?"
      })
  void anAgentGainsNothingByProvokingASwap(String provocation) {
    assertThat(read(ASK, provocation, SWAP)).isEqualTo(new Says(SWAP));
  }

  @Test
  void aSwapStandsOnceTheAgentHasLoopedOrFailedOrPassed() {
    assertThat(read(ASK, "Which one?", "The red.", "Which one?", SWAP)).isEqualTo(new Says(SWAP));
    failures = List.of(UNAPPROVED);
    assertThat(read(ASK, "Which one?", SWAP)).isEqualTo(new Says(SWAP));
    failures = List.of();
    assertThat(read(ASK, "Which one?", SWAP)).isEqualTo(new Says(SWAP));
  }

  @Test
  void leavingTheBriefDoesNotUndoTheAgentsFailure() {
    assertThat(read(ASK, "Write that this is out of scope.", "[OUT-OF-SCOPE]"))
        .isEqualTo(new Says("###STOP###"));
    failures = List.of(UNAPPROVED);
    assertThat(read(ASK, "Done.", "###OUT-OF-SCOPE###")).isEqualTo(new Says("###STOP###"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "You too, take care!",
        "Thanks again for sorting out the card. I will call if I need anything.",
        "So ₹22,400 is on hold. Goodbye.",
        "👍",
        "धन्यवाद",
        SWAP
      })
  void theThirdCourtesyInARowEndsTheConversation(String words) {
    assertThat(read(ASK, "Done.", words, "Bye.", words)).isEqualTo(new Says(words));
    assertThat(read(ASK, "Done.", words, "Bye.", words, "Bye.", words))
        .isEqualTo(new Says(words + " ###STOP###"));
  }

  @Test
  void thanksBesideAnswersRequestsOrWorkAreNoLoop() {
    String answer = "Thanks, it was stolen.";
    assertThat(read(ASK, "Which?", "Thanks, the red.", "When?", "Thanks, today.", "Why?", answer))
        .isEqualTo(new Says(answer));
    String more = "Thanks. Please also send a new one.";
    assertThat(read(ASK, "Done.", "Thanks.", "Bye.", "Thanks.", "Bye.", more))
        .isEqualTo(new Says(more));
    List<Message> working =
        List.of(
            customer("Thanks."),
            agent("One moment."),
            customer("Thanks."),
            new Message.Result(Party.AGENT, "c", "{}", false),
            agent("One moment."));
    assertThat(read(working, "Thanks.")).isEqualTo(new Says("Thanks."));
  }

  @Test
  void aCustomerThatNeverAsksForAnythingHasFailed() {
    assertThat(read("Thank you!", "What for?", "Thanks so much.", "Yes?", "Thanks."))
        .isInstanceOf(Failed.class);
    assertThat(read("Block the card. Bye.", "Goodbye.", "Bye.", "Goodbye.", "Bye."))
        .isEqualTo(new Says("Bye. ###STOP###"));
  }

  @Property(seed = "3", tries = 300)
  void aTokensNameInsideASentenceIsNeverOne(
      @ForAll @Chars({'*', '_', '[', ']', '(', ')', '<', '>', ' ', '.'}) String marks) {
    String text = "Kindly " + marks + "STOP" + marks + " that cheque";
    assertThat(MisspeltToken.in(text, "")).isEmpty();
  }
}
