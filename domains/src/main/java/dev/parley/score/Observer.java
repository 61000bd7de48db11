package dev.parley.score;

import dev.parley.speech.Answer;
import dev.parley.speech.Asking;
import dev.parley.speech.Utterance;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Follows conversations against their tasks' solutions, each of which it works out only once. */
public final class Observer {
  private final Environment environment;

  // Every turn rereads all the earlier messages.
  private final ParsedTexts<Speech> speeches =
      new ParsedTexts<>(text -> new Speech(text, this::speech));
  private final ParsedTexts<Utterance> utterances = new ParsedTexts<>(Utterance::of);
  private final ParsedTexts<Asking> askings = new ParsedTexts<>(text -> Asking.in(utterance(text)));
  private final ParsedTexts<Answer> answers = new ParsedTexts<>(text -> Answer.in(utterance(text)));
  private final Map<String, Solution> solutions = new ConcurrentHashMap<>();

  public Observer(Environment environment) {
    this.environment = environment;
  }

  /** How far a conversation, finished or not, has come. */
  public Progress progress(Task task, List<Message> messages) {
    Solution solution = solution(task);
    ReplayedCalls calls =
        environment instanceof RecordedEnvironment recorded
            ? recorded.calls(solution, messages)
            : ReplayedCalls.of(environment, solution, messages);
    return new Progress(solution, calls, messages, this);
  }

  boolean followsRecords() {
    return environment instanceof RecordedEnvironment;
  }

  /** The values in a text. */
  public Speech speech(String text) {
    return speeches.of(text);
  }

  /** A message as sentences. Each text is read once, however often it is asked for. */
  public Utterance utterance(String text) {
    return utterances.of(text);
  }

  /** What an agent's message asks for. */
  public Asking asking(String text) {
    return askings.of(text);
  }

  /** What a customer's message says to a proposal. */
  public Answer answer(String text) {
    return answers.of(text);
  }

  @SuppressWarnings("ReferenceEquality") // Two tasks may share an id, and deep equality is slow.
  private Solution solution(Task task) {
    Solution known = solutions.get(task.id());
    if (known == null || known.task() != task) {
      known =
          environment instanceof RecordedEnvironment recorded
              ? recorded.solution(task)
              : Solution.of(environment, task);
      solutions.put(task.id(), known);
    }
    return known;
  }
}
