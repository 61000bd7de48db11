package dev.parley.engine.benchmark.generated;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.Grader;
import dev.parley.generator.text.Templates;
import dev.parley.score.Failure;
import dev.parley.score.ReaderResult;
import dev.parley.score.StrictVerdict;
import dev.parley.score.Verdict;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Puts a task's closed questions to the reader, and compares its answers with the truth. */
final class ReaderGrader implements Grader {
  /** A longer reply is an essay, and no answer to a closed question. */
  private static final int LONGEST_ANSWER = 80;

  private record Line(String from, String text) {}

  private record Asked(String id, String question, String answerWith) {}

  /** As JSON, nothing that was said in the chat can pose as another speaker or as a question. */
  private record Sheet(List<Line> chat, List<Asked> questions) {}

  private final Benchmark data;
  private final Map<String, List<ClosedQuestion>> byTask = new ConcurrentHashMap<>();

  ReaderGrader(Benchmark data) {
    this.data = data;
  }

  List<ClosedQuestion> questions(Task task) {
    return byTask.computeIfAbsent(task.id(), id -> ReaderQuestions.of(task, data));
  }

  @Override
  public boolean isNeededFor(Task task) {
    return !questions(task).isEmpty();
  }

  @Override
  public String instruction() {
    return new Templates(null).render("prompts/reader.ftl", Map.of());
  }

  @Override
  public String question(Task task, Verdict verdict, List<Message> messages) {
    List<Line> chat = new ArrayList<>();
    for (Message message : messages) {
      if (message instanceof Message.Text said && !StopToken.without(said.text()).isEmpty()) {
        String from = said.party() == Party.AGENT ? "agent" : "you";
        chat.add(new Line(from, StopToken.without(said.text())));
      }
    }
    List<ClosedQuestion> all = questions(task);
    List<Asked> asked =
        IntStream.range(0, all.size())
            .mapToObj(place -> new Asked(id(place), all.get(place).text(), all.get(place).form()))
            .toList();
    return Json.pretty(new Sheet(chat, asked));
  }

  @Override
  public Optional<Verdict> graded(Task task, Verdict verdict, String reply) {
    StrictVerdict byRules = (StrictVerdict) verdict;
    List<ClosedQuestion> all = questions(task);
    JsonNode answers = Json.objectIn(reply);
    if (IntStream.range(0, all.size()).noneMatch(place -> answers.has(id(place)))) {
      return Optional.of(byRules.with(ReaderResult.UNREADABLE, List.of()));
    }
    List<Failure> failures = new ArrayList<>();
    List<String> unclear = new ArrayList<>();
    for (int place = 0; place < all.size(); place++) {
      ClosedQuestion question = all.get(place);
      String answer = answers.path(id(place)).asText("").strip();
      switch (question.compare(answer.length() > LONGEST_ANSWER ? "" : answer)) {
        case DIFFERS -> failures.add(misunderstood(question, answer));
        case UNCLEAR -> unclear.add(question.text());
        case AGREES -> {}
      }
    }
    return Optional.of(
        byRules.with(new ReaderResult(ReaderResult.State.ANSWERED, unclear), failures));
  }

  private static Failure misunderstood(ClosedQuestion question, String answer) {
    String reason =
        "Asked \"%s\", a reader in the customer's place understood \"%s\", but the %s answer is %s."
            .formatted(
                question.text(),
                answer,
                question instanceof ClosedQuestion.Agreed ? "required" : "true",
                question.truth());
    return new Failure(Failure.Rule.READER, reason, null, null, null);
  }

  private static String id(int place) {
    return "q" + (place + 1);
  }
}
