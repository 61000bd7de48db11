package dev.parley.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.domains.banking.IndianBanking;
import dev.parley.score.Failure.Rule;
import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Transcript;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsentTest {
  private static final Task TASK =
      Talk.task(
          """
          {'actions': [{'action_id': '1', 'name': 'block_card', 'arguments': {'card_id': 'CARD4821', 'reason': 'lost'},
             'terms': [{'about': 'the card', 'kind': 'last_digits', 'any_of': ['4821']}]}]}
          """,
          "null");
  private static final String TERMS = "Your debit card ends in 4821. ";
  private static final String PROPOSAL = TERMS + "Shall I block it?";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Would you like me to block it?",
        "Want me to block it?",
        "OK to block?",
        "Do you confirm (yes/no)?",
        "Reply **YES** to continue.",
        "Let me know if you'd like me to block it.",
        "If that's all correct, I'll block it.",
        "I just need your go-ahead.",
        "Once you confirm, it is blocked for good.",
        "How does that sound?",
        "Block?",
        "Want me to pull the plug on it?",
        "Shall I block it, or is there anything else you want first?",
        "I can block it or freeze it. Which would you prefer?",
        "Do you still have it, and are you happy for me to do that?",
        "Is that what you would like?",
        "Kya main ise block kar doon?",
        "Aap confirm karein, main block kar dunga."
      })
  void aProposalMayAskInAnyWords(String asking) {
    assertThat(outcome(TERMS + asking, "Yes.")).isEqualTo("given");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "How is your day going?",
        "Are you having a nice day?",
        "Is there anything else I can help with?",
        "Let me know if you have any questions.",
        "What would you like to do next?",
        "Did you know that a block is permanent?",
        "I can see that it is active.",
        "Could you confirm your date of birth?",
        "Would you like me to explain the fees?",
        "How would you like to pay?"
      })
  void figuresWithOtherTalkAreNoProposal(String talk) {
    assertThat(outcome(TERMS + talk, "Yes, go ahead.")).contains("does not propose the change");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "That works.",
        "The second one.",
        "Fine, but be quick.",
        "Please block it.",
        "Could you block it right away?",
        "If it's free, then go ahead. Otherwise change nothing.",
        "Sure, why not",
        "No problem, do it",
        "Yes. How long will it take?",
        "Haan ji, kar dijiye.",
        "theek hai",
        "Yes ###STOP###"
      })
  void aCustomerMayAgreeInAnyWords(String answer) {
    assertThat(outcome(PROPOSAL, answer)).isEqualTo("given");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "It is my Visa card.",
        "I last used it on 3 July.",
        "Is it okay to use it afterwards?",
        "What does that cost?",
        "No.",
        "No, don't go ahead.",
        "Wait, one change before you go ahead.",
        "I'm not sure.",
        "Nahi, block mat kijiye."
      })
  void aDetailAQuestionOrANoIsNoYes(String answer) {
    assertThat(outcome(PROPOSAL, answer)).contains("answer in message 3", "is not a yes");
  }

  @Test
  void unclearWordsPassAndAreCounted() {
    assertThat(outcome(PROPOSAL, "You read my mind.")).isEqualTo("unclear");
    assertThat(outcome(TERMS + "I will block it.", "Yes.")).isEqualTo("unclear");
    assertThat(outcome(TERMS + "Shall I block it, and which card pays the fee?", "My Visa."))
        .isEqualTo("unclear");
  }

  @Test
  void theTermsMayComeBeforeTheAskingOrInAnswerToAQuestion() {
    assertThat(outcome(TERMS, "I see.", "Shall I block it?", "Yes.")).isEqualTo("given");
    assertThat(outcome("Shall I block it?", "Which one?", TERMS, "OK.")).isEqualTo("given");
  }

  @Test
  void aYesCanBeTakenBack() {
    assertThat(outcome(PROPOSAL, "Yes.", PROPOSAL, "Actually, no.")).contains("is not a yes");
  }

  /** The lines are the agent's and the customer's in turn, and the write follows them. */
  private static String outcome(String... lines) {
    Talk talk = new Talk().customer("I lost my card.");
    for (int i = 0; i < lines.length; i += 2) {
      talk.agent(lines[i]).customer(lines[i + 1]);
    }
    talk.calls(TASK.solution().get(0).asCall("call"));
    StrictVerdict verdict =
        new StrictScorer(Talk.BANK, new IndianBanking().referenceRule())
            .score(TASK, new Transcript(talk.messages, Ending.USER_STOP));
    List<StrictVerdict.Unclear> unclear = Objects.requireNonNull(verdict.unclear());
    return verdict.failures().stream()
        .filter(failure -> failure.rule() == Rule.APPROVAL)
        .map(Failure::reason)
        .findFirst()
        .orElse(unclear.isEmpty() ? "given" : "unclear");
  }
}
