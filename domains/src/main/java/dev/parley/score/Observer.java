package dev.parley.score;

import dev.parley.speech.Answer;
import dev.parley.speech.Asking;
import dev.parley.speech.Utterance;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Follows conversations against their tasks' solutions, each of which it works out only once. */
public final class Observer {
  /** How many characters of parsed messages to cache. Every turn rereads all the earlier ones. */
  private static final int SPEECH_KEPT = 1_000_000;

  private final Environment environment;
  private final Map<String, Speech> speeches = new ConcurrentHashMap<>();
  private final Map<String, Utterance> utterances = new ConcurrentHashMap<>();
  private final Map<String, Asking> askings = new ConcurrentHashMap<>();
  private final Map<String, Answer> answers = new ConcurrentHashMap<>();
  private final AtomicInteger kept = new AtomicInteger();
  private final Map<String, Solution> solutions = new ConcurrentHashMap<>();

  public Observer(Environment environment) {
    this.environment = environment;
  }

  /** How far a conversation, finished or not, has come. */
  public Progress progress(Task task, List<Message> messages) {
    Solution solution = solution(task);
    return new Progress(
        solution, ReplayedCalls.of(environment, solution, messages), messages, this);
  }

  /** The values in a text. */
  public Speech speech(String text) {
    return remembered(speeches, text, unread -> new Speech(unread, this::speech));
  }

  /** A message as sentences. Each text is read once, however often it is asked for. */
  public Utterance utterance(String text) {
    return remembered(utterances, text, Utterance::of);
  }

  /** What an agent's message asks for. */
  public Asking asking(String text) {
    return remembered(askings, text, unread -> Asking.in(utterance(unread)));
  }

  /** What a customer's message says to a proposal. */
  public Answer answer(String text) {
    return remembered(answers, text, unread -> Answer.in(utterance(unread)));
  }

  private <T> T remembered(Map<String, T> read, String text, Function<String, T> reader) {
    T known = read.get(text);
    if (known == null) {
      // A short text still takes some hundreds of bytes once it is read.
      if (kept.addAndGet(text.length() + 200) > SPEECH_KEPT) {
        kept.set(0);
        speeches.clear();
        utterances.clear();
        askings.clear();
        answers.clear();
      }
      known = reader.apply(text);
      read.put(text, known);
    }
    return known;
  }

  @SuppressWarnings("ReferenceEquality") // Two tasks may share an id, and deep equality is slow.
  private Solution solution(Task task) {
    Solution known = solutions.get(task.id());
    if (known == null || known.task() != task) {
      known = Solution.of(environment, task);
      solutions.put(task.id(), known);
    }
    return known;
  }
}
