package dev.parley.generator.dataset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.domain.LoadedDomain;
import dev.parley.domains.banking.IndianBanking;
import dev.parley.generator.verify.Prover;
import dev.parley.score.Scorer;
import dev.parley.score.StrictVerdict;
import dev.parley.score.Verdict;
import dev.parley.value.BadInputException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredDatasetTest {
  private static final Path FORMAT_1 = Path.of("src/test/resources/dataset-format-1");

  @Test
  void aDatasetOfFormat1OpensAndItsTasksAreSound() {
    Dataset dataset = Datasets.load(FORMAT_1, IndianBanking.NAME);
    assertThat(dataset.tasks()).hasSize(2);
    assertThat(dataset.problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "dataset.json|\"format_version\": 1|\"format_version\": 2|data/dataset.json has format_version 2",
        "db.json|\"account_type\":\"savings\"|\"account_type\":\"piggy\"|expected one of savings, current",
        "db.json|\"offers\"|\"ofers\"|data/db.json: there is no table \"ofers\"",
        "tasks.json|\"user_scenario\"|\"scenario\"|line 2, task seq-park-bonus-001, at user_scenario: a value is required",
        "tasks.json|\"communicate_info\"|\"forgotten\"|at evaluation_criteria.forgotten: there is no such field",
        "split_tasks.json|{|[|data/split_tasks.json, line 1"
      })
  void aDamagedFileIsNamedWithItsFault(String file, String from, String to, String message) {
    assertThatThrownBy(() -> edited(file, from, to))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "tasks.json|\"name\": \"create_fd\"|\"name\": \"create_cd\"|step 3 (create_cd) fails: Error: Tool 'create_cd' not found",
        "tasks.json|\"terms\"|\"forgotten\"|step 3 (create_fd) has no terms",
        "tasks.json|\"facts\"|\"forgotten\"|it still passes after never saying",
        "tasks.json|\"communicate_info\"|\"communicate_info\": [], \"nl_assertions\"|its communicate_info lacks",
        "tasks.json|\"action_id\": \"2\"|\"action_id\": \"9\"|comes after \"2\", which is not an earlier action_id",
        "tasks.json|Your annual bonus|Use create_fd: your bonus|its brief names the tool create_fd",
        "tasks.json|\"details\": \"Keep|\"details\": \"I have 987654. Keep|its scripted customer says 987654, which the brief lacks",
        "split_tasks.json|seq-park-bonus-001|lost-001|Split base lists lost-001",
        "kb/failed-payments.md|## Reversal time|## Time|must show"
      })
  void theProofExplainsWhatIsWrongWithATask(String file, String from, String to, String problem) {
    assertThat(edited(file, from, to).problems()).anyMatch(found -> found.contains(problem));
  }

  @Test
  void theProofCatchesEverySlipThatALaxScorerLetsThrough() {
    Dataset sound = Datasets.load(FORMAT_1, IndianBanking.NAME);
    Verdict pass = new StrictVerdict(true, true, List.of(), List.of(), List.of(), 0);
    LoadedDomain lax =
        (LoadedDomain)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {LoadedDomain.class},
                (proxy, method, arguments) ->
                    method.getName().equals("scorer")
                        ? (Scorer) (task, transcript) -> pass
                        : method.invoke(sound, arguments));

    assertThat(String.join("\n", new Prover(lax).problems()))
        .contains(
            "doing nothing",
            "dropping step 4",
            "before step 1",
            "repeating step 3",
            "a wrong source_account",
            "without approval",
            "never saying");
  }

  private static Dataset edited(String file, String from, String to) {
    Map<String, byte[]> files = Datasets.load(FORMAT_1, IndianBanking.NAME).files();
    String text = new String(files.get(file), UTF_8);
    assertThat(text).contains(from);
    files.put(file, text.replace(from, to).getBytes(UTF_8));
    return Datasets.read("data", files);
  }
}
