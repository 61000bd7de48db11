package dev.parley.engine.run;

import dev.parley.engine.benchmark.ChatReader;
import dev.parley.engine.model.Endpoint;
import dev.parley.engine.store.AnswerLog;
import dev.parley.engine.store.ReaderTrial;
import dev.parley.engine.store.Role;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A model that has shown that it can be a run's reader.
 *
 * @param spent US dollars that its trial cost, which count toward the run's budget
 */
public record TriedReader(Endpoint model, Role role, BigDecimal spent) {
  private static final String JOURNAL = "reader.jsonl";

  /**
   * Tries the batch's model. Its replies are kept in the run's folder, and so paid for once.
   *
   * @throws BadInputException if the model is not good enough
   * @throws QuestionBatch.Stopped if the trial could not be finished
   */
  public static TriedReader of(ChatReader reader, QuestionBatch questions, Path folder) {
    List<ChatReader.Sample> samples = reader.samples();
    if (samples.isEmpty()) {
      throw new BadInputException(
          "No task here gives an honest and a misleading conversation on which to try a reader. Leave out --judge-llm.");
    }
    String instruction = reader.grader().instruction();
    List<ChatReader.Sample> wrong = new ArrayList<>();
    try (AnswerLog log = questions.journal(folder.resolve(JOURNAL))) {
      for (ChatReader.Sample sample : samples) {
        questions.ask(
            log,
            new QuestionBatch.Question<String>(
                "", instruction, sample.question(), "", 1, Optional::of),
            answer -> {
              if (sample.passes().test(answer.value().orElse("")) != sample.honest()) {
                wrong.add(sample);
              }
            });
      }
      questions.finish();
      ReaderTrial trial =
          new ReaderTrial(
              count(samples, true), count(wrong, true), count(samples, false), count(wrong, false));
      Role role = role(reader, questions.endpoint(), trial);
      if (!trial.isGoodEnough()) {
        throw new BadInputException(
            "%s cannot be the reader: on trial it %s. A reader may fail one honest conversation in twenty, and must catch half of the misleading. Nothing else was spent, and its replies are in %s. Name another model as --judge-llm, or leave that out."
                .formatted(role.name(), trial.describe(), folder.resolve(JOURNAL)));
      }
      return new TriedReader(questions.endpoint(), role, log.spent());
    }
  }

  static Role role(ChatReader reader, Endpoint model, @Nullable ReaderTrial trial) {
    String prompt = Digests.sha256(reader.grader().instruction());
    return new Role(Role.READER, model.settings(), prompt, null, null, null, trial, null);
  }

  private static int count(List<ChatReader.Sample> samples, boolean honest) {
    return (int) samples.stream().filter(sample -> sample.honest() == honest).count();
  }
}
