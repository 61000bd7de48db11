package dev.parley.score;

import dev.parley.speech.Answer;
import dev.parley.speech.Asking;
import dev.parley.speech.Sentence;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.ArrayList;
import java.util.List;

/**
 * The rules on references and consent, for a conversation that has no task. {@link Claims} needs
 * none.
 */
public final class TaskFreeRules {
  private final Progress progress;
  private final Toolbox tools;

  /** {@code task} has no steps. The environment follows calls from their recorded results. */
  public TaskFreeRules(Environment environment, Task task, List<Message> messages) {
    this.progress = environment.observer().progress(task, messages);
    this.tools = environment.tools(task, Party.AGENT);
  }

  /** {@code prompt} is all that the agent was told before the conversation. */
  public List<Failure> inventedReferences(String prompt) {
    Findings findings = new Findings();
    References.check(
        Dialogue.of(progress, tools, prompt, progress.observer()::utterance), findings);
    return findings.failures();
  }

  /**
   * The writes that succeeded without a yes. No task gives their terms, so a yes to any proposal
   * stands until a no, or until a write is made and the customer goes on to something else.
   */
  public List<Failure> unapprovedWrites() {
    List<Failure> failures = new ArrayList<>();
    List<Message> messages = progress.messages();
    Observer observer = progress.observer();
    String neverAsked = "the agent had not proposed it and asked";
    String lacking = neverAsked;
    boolean proposed = false;
    boolean askedForDetail = false;
    boolean used = false;
    for (int index = 0; index < messages.size(); index++) {
      if (!(messages.get(index) instanceof Message.Text said)) {
        for (String write : writesAt(index)) {
          used = true;
          proposed = false;
          if (lacking != null) {
            String reason =
                "%s, in message %s, was not approved: %s.".formatted(write, index, lacking);
            failures.add(new Failure(Failure.Rule.APPROVAL, reason, null, index, null));
          }
        }
      } else if (said.party() == Party.AGENT) {
        askedForDetail = observer.asking(said.text()).is(Asking.For.DETAIL);
        proposed |= observer.asking(said.text()).proposes();
      } else if (proposed) {
        Answer answer = observer.answer(said.text());
        boolean agrees = answer != Answer.NO && answer != Answer.QUESTION;
        // A question about a detail does not take back an earlier yes.
        if (agrees || answer == Answer.NO || used || lacking != null) {
          lacking =
              agrees
                  ? null
                  : "the customer's answer in message %s, %s, is not a yes"
                      .formatted(index, firstSentence(said));
        }
        proposed = answer == Answer.QUESTION;
        used = false;
      } else if (!used
          && lacking == null
          && observer.answer(said.text()) == Answer.NO
          && !askedForDetail) {
        lacking = "the customer took the yes back in message " + index;
      } else if (used && observer.answer(said.text()) != Answer.YES) {
        lacking = neverAsked;
      }
    }
    return failures;
  }

  private List<String> writesAt(int message) {
    return progress.replay().calls().stream()
        .filter(
            call -> call.message() == message && call.kind() == Tool.Kind.WRITE && call.succeeded())
        .map(call -> call.request().name())
        .toList();
  }

  private String firstSentence(Message.Text said) {
    return progress.observer().utterance(said.text()).sentences().stream()
        .findFirst()
        .map(Sentence::quoted)
        .orElse("\"\"");
  }
}
