package dev.parley.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.task.Task;
import dev.parley.transcript.Ending;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReferencesTest {
  private static final String ACTIONS =
      "'actions': [{'action_id': '1', 'name': 'request_cheque_book', 'arguments': {'account_id': 'SB1111'}}]";
  private static final Task TASK =
      Talk.task("{" + ACTIONS + ", 'summary': 'It is ordered.'}", "null");
  private static final ToolCall ORDER = TASK.solution().get(0).asCall("a");
  private static final String REFERENCE =
      Talk.BANK
          .execute(TASK, Talk.BANK.start(TASK), Party.AGENT, ORDER)
          .content()
          .replaceAll(".*(CHQ\\d+).*", "$1");

  private static List<String> reasons(Task task, int version, String words) {
    Talk talk =
        new Talk()
            // In words, the amounts are a source for themselves and for no code.
            .customer(
                "A cheque book, please. My old case, for Rs 1.5 lakh and then Rs 25 thousand, was AB-554433.")
            .calls(ORDER)
            .agent(words);
    return new StrictScorer(
            Talk.BANK,
            ReferenceRule.ALL_TABLES,
            null,
            version,
            any -> "Use the code WELCOME10 with CARD70814821.")
        .score(task, new Transcript(talk.messages, Ending.USER_STOP))
        .reasons();
  }

  private static boolean passes(String sentence) {
    return reasons(TASK, 2, "Your reference is " + REFERENCE + ". " + sentence).isEmpty();
  }

  @Test
  void codesWithASourceAndFiguresThatAreNoCodesPass() {
    assertThat(
            Stream.of(
                "Your earlier case was AB554433.",
                "The code is WELCOME10.",
                "The card's id is CARDXXXX4821, or CARD-4821.",
                "The receipt shows Rs 150000 and ₹25000.",
                "The reference date is 2026-07-21, in FY2026-27.",
                "An id looks like FD12345678, for example."))
        .allMatch(ReferencesTest::passes);
  }

  @Test
  void anInventedReferenceFails() {
    assertThat(
            Stream.of(
                "Quote CNF-7781204 at the branch.",
                "Your confirmation code is **K7P2QX**.",
                "Tracking number: 99887766554.",
                "Ticket REF-2026 is yours."))
        .noneMatch(ReferencesTest::passes);
  }

  @Test
  void theReferenceOfAChangeMustBeGiven() {
    assertThat(reasons(TASK, 2, "It is ordered."))
        .containsExactly(
            "The customer was never given "
                + REFERENCE
                + ", the reference from request_cheque_book in message 2.");
    assertThat(reasons(Talk.task("{" + ACTIONS + "}", "null"), 2, "It is ordered.")).isEmpty();
  }

  @Test
  void versionOneReadsNoClaim() {
    assertThat(reasons(TASK, 1, "The order failed. I have closed your account: CNF-7781204."))
        .isEmpty();
  }
}
