package dev.parley.generator.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.command.Cli;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.generator.dataset.Checksums;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.dataset.Datasets;
import dev.parley.generator.dataset.OutputFolder;
import dev.parley.generator.family.Inputs;
import dev.parley.generator.text.Tables;
import dev.parley.generator.text.Templates;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorCommandTest {
  @TempDir Path folder;
  private final StringWriter output = new StringWriter();

  @Test
  void writesADatasetAndThenGuardsWhatWasEditedInIt() throws IOException {
    Path policy = folder.resolve("domains/indian_banking/policy.md");
    assertThat(bank("--out", folder.toString())).isZero();
    assertThat(Files.readString(folder.resolve("SHA256SUMS")))
        .isEqualTo(Checksums.pinned("indian_banking").orElseThrow().text());

    Files.writeString(policy, "Mine.");
    assertThat(bank("--out", folder.toString(), "--check")).isEqualTo(1);
    NavigableMap<String, byte[]> files = new TreeMap<>(Map.of("policy.md", new byte[0]));
    Checksums sums = Checksums.of("indian_banking", files);
    assertThatThrownBy(
            () -> new OutputFolder(folder).update(false).add("indian_banking", files, sums))
        .hasMessageContaining("would be lost");
    assertThat(output.toString())
        .contains("match the checksums in the jar", "  domains/indian_banking/policy.md");
    assertThat(policy).hasContent("Mine.");
  }

  @Test
  void runningOutOfMemoryOnAnotherThreadIsNoBug() {
    Exception wrapped = new CompletionException(new OutOfMemoryError());
    assertThat(Cli.bug(wrapped, new PrintWriter(output), false)).isEqualTo(Cli.BAD_INPUT);
    assertThat(output.toString()).contains("-Xmx");
  }

  @Test
  void aUsersRateWithNoSpreadIsUsedAsItIs() throws IOException {
    table(
        "deposit_rates.csv",
        "Product;Up to months;Rate;Spread\nFD;60;9,15;0\nFD;12;8;0\nRD;12;7;0\nRD;60;7,5;0\n");
    Dataset bank =
        Datasets.generate(
            "indian_banking", new Inputs(1, 1, new Tables(folder), new Templates(null)));

    assertThat(
            bank.world().get(BankRules.TABLE).deposits().fixed().slabFor(13).orElseThrow().rate())
        .isEqualByComparingTo("9.15");
  }

  @Test
  void aFaultInAUsersTableIsOneLineAndWritesNothing() throws IOException {
    Path table = table("surnames.csv", "name,community\nRao,\n");

    assertThat(bank("--tables", folder.toString(), "--out", folder.resolve("out").toString()))
        .isEqualTo(2);
    assertThat(output.toString().strip())
        .isEqualTo("error: " + table + ", line 2, column community: the cell is empty.");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource({
    "--scale,0,from 1 to 100",
    "--seed,x,--seed",
    "--domain,telecom,Choose from",
    "--tables,nowhere,nowhere is not a folder"
  })
  void badUsageExitsWith2(String flag, String value, String message) {
    assertThat(bank(flag, value)).isEqualTo(2);
    assertThat(output.toString()).startsWith("error: ").contains(message);
  }

  private Path table(String name, String text) throws IOException {
    return Files.writeString(
        Files.createDirectories(folder.resolve("indian_banking")).resolve(name), text);
  }

  private int bank(String... args) {
    String[] all =
        Stream.concat(Stream.of("--domain", "indian_banking"), Stream.of(args))
            .toArray(String[]::new);
    return Cli.run(new GeneratorCommand(), new PrintWriter(output), new PrintWriter(output), all);
  }
}
