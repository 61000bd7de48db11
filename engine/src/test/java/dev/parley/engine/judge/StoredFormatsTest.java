package dev.parley.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.benchmark.DataSource;
import dev.parley.engine.learn.Guidelines;
import dev.parley.engine.learn.LearnedGuidelines;
import dev.parley.engine.model.Reply;
import dev.parley.engine.store.AnswerLog;
import dev.parley.generator.text.Templates;
import dev.parley.io.TextFiles;
import dev.parley.value.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Files that were written in format 1, by a scripted judge and a scripted learner, must always
 * open.
 */
class StoredFormatsTest {
  private static final Path RESOURCES =
      Path.of(System.getProperty("parley.root"), "engine/src/test/resources");
  private static final Path JUDGED = RESOURCES.resolve("judge-format-1");

  @Test
  void anAuditOpensWhole() {
    Audit audit = Audit.read(JUDGED.resolve("audit.json"));
    assertThat(Json.pretty(audit)).isEqualTo(TextFiles.read(JUDGED.resolve("audit.json")));
    assertThat(AuditText.of(audit)).contains("starved (control)");
  }

  @Test
  void ratingsAndTheirJournalOpenWhole(@TempDir Path folder) throws IOException {
    Path kept = JUDGED.resolve("judgements/policy-scripted");
    List<Rating> ratings = new ArrayList<>();
    new StoredRatings(kept, JudgeSettings.FORMAT.read(kept.resolve("judge.json")))
        .forEach(ratings::add);
    assertThat(ratings)
        .map(rating -> Json.text(rating) + "\n")
        .containsExactly(TextFiles.read(kept.resolve("ratings.jsonl")));

    Path journal = Files.copy(kept.resolve("journal.jsonl"), folder.resolve("journal.jsonl"));
    String whole = TextFiles.read(journal);
    Files.writeString(journal, whole + "{\"torn");
    try (AnswerLog log = AnswerLog.open(journal)) {
      assertThat(log.find(Json.MAPPER.readTree(whole).path("key").asText()).flatMap(Reply::text))
          .get()
          .asString()
          .contains("score");
    }
    assertThat(journal).hasContent(whole);
  }

  @Test
  void guidelinesOpenWholeFromEitherFile() {
    Path json = RESOURCES.resolve("guidelines-format-1/rules.json");
    assertThat(Json.pretty(LearnedGuidelines.read(json))).isEqualTo(TextFiles.read(json));
    Benchmark data = DataSource.generate("retail", 7);
    assertThat(
            Stream.of(json, LearnedGuidelines.beside(json, ".md"))
                .map(
                    file ->
                        Guidelines.read(file, Assertions::fail)
                            .guidance(1, data, data.tasksOf("test"), false, new Templates(null)))
                .distinct())
        .singleElement()
        .matches(guidance -> guidance.rules() == LearnedGuidelines.read(json).rules().size());
  }
}
