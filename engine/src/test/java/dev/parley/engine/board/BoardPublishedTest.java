package dev.parley.engine.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.parley.generator.text.CsvTable;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardPublishedTest {
  private static final String HEADER = "model,accuracy_pct,cost_usd_per_task\n";

  @TempDir Path folder;

  private static Path openRouters() {
    Path file =
        Path.of(
            System.getProperty("parley.root", ".."),
            "../shared/leaderboard/openrouter-airline-2026-10-12.csv");
    assumeTrue(Files.exists(file), "Needs ../shared, for OpenRouter's table.");
    return file;
  }

  private static List<Ranking.Standing> standings(Path file, String points) {
    return PublishedTable.read(file, new RankingOptions(null, 90, null, new BigDecimal(points)))
        .standings();
  }

  private static List<String> names(
      List<Ranking.Standing> standings, Predicate<Ranking.Standing> marked) {
    return standings.stream().filter(marked).map(standing -> standing.row().name()).toList();
  }

  private List<Ranking.Standing> read(String text) throws IOException {
    return standings(Files.writeString(folder.resolve("rows.csv"), text), "5");
  }

  @Test
  void findsTheSevenParetoRowsThatOpenRouterMarks() {
    Path file = openRouters();
    List<String> marked =
        CsvTable.parse("table", TextFiles.read(file), List.of("model", "pareto_marked")).stream()
            .filter(row -> row.text("pareto_marked").equals("true"))
            .map(row -> row.text("model"))
            .toList();
    List<Ranking.Standing> standings = standings(file, "5");

    assertThat(standings).hasSize(145);
    assertThat(names(standings, Ranking.Standing::pareto)).hasSize(7).isEqualTo(marked);
    assertThat(
            Ranking.nearTop(
                standings.stream().map(Ranking.Standing::row).toList(), BigDecimal.valueOf(5)))
        .hasSize(36);
    assertThat(names(standings, Ranking.Standing::fastest)).containsExactly("GLM 5.3 digitalocean");
  }

  @ParameterizedTest
  @CsvSource({
    "5, Z.ai: GLM 5.3 Flash",
    "4.3, Z.ai: GLM 5.3 Flash",
    "4.2, GLM 5.3 digitalocean",
    "2, Xiaomi: MiMo-V2.6-Flash",
    "10, inclusionAI: Ling 3.0 Flash VL"
  })
  void theBestValueFollowsTheWindow(String points, String model) {
    assertThat(names(standings(openRouters(), points), Ranking.Standing::bestValue))
        .containsExactly(model);
  }

  @Test
  void readsATableAsASpreadsheetSavesIt() throws IOException {
    assertThat(
            read(
                "\uFEFFResults\r\n\r\nCost USD per task;Model;Accuracy pct\r\n$0,25;a;80,5%\r\n;;\r\nn/a;b;70\r\n"))
        .isEqualTo(read(HEADER + "a,80.5,0.25\nb,70,\n"));
  }

  @Test
  void providersAreGroupedUnderTheirModel() throws IOException {
    assertThat(read("model,provider,accuracy_pct\na,x,80\na,y,60\na,z,70\n"))
        .singleElement()
        .satisfies(standing -> assertThat(standing.row().provider()).isEqualTo("z"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a,101,1 | line 2, column accuracy_pct: 101 is not a number from 0 to 100",
        "a,80,-1 | line 2, column cost_usd_per_task",
        "a,high,1 | \"high\" is not a number",
        "a,80,1/a,70,1 | line 3, column model: \"a\" is there twice",
        "a,0.8,1/b,0.7,1 | may be fractions"
      })
  void namesTheCellThatItCannotRead(String rows, String message) {
    assertThatThrownBy(() -> read(HEADER + rows.replace('/', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("rows.csv", message);
  }
}
