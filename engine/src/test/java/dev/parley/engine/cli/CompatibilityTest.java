package dev.parley.engine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.generator.cli.GeneratorCommand;
import dev.parley.value.Json;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A program written against the release keeps working. A failure here is mended in the code. */
@Timeout(300)
public class CompatibilityTest {
  @TempDir Path folder;

  @ParameterizedTest
  @FieldSource("dev.parley.engine.cli.Released#LISTINGS")
  void nothingThatWasReleasedIsLost(String name) throws Exception {
    String released = Files.readString(Released.FILES.resolve("listings/" + name + ".txt"));

    assertThat(released).isNotEmpty();
    assertThat(Released.list(name, folder).breaks(Listing.parse(released))).isEmpty();
  }

  @Test
  void aPluginCompiledAgainstTheReleaseGeneratesRunsAndOpensItsOldFiles() throws IOException {
    try (Programs programs = new Programs(Released.copyTo(folder))) {
      String gym = " --plugin java/gym.jar --domain gym";
      assertThat(Programs.output(programs.java(GeneratorCommand.class, "--out new" + gym)))
          .contains("40 tasks in 2 families, all proved");
      for (String data : List.of("new", "gym-data")) {
        assertThat(Programs.output(programs.engine("run --data-dir " + data + gym)))
            .contains("40 of 40 passed");
      }
      assertThat(
              Programs.output(
                  programs.engine(
                      "rescore java/gym-run --scoring-version 1 --plugin java/gym.jar")))
          .contains("0 of 8 stored rewards changed, and 0 outputs", "7 of 8 passed");
    }
  }

  @Test
  void aProgramCompiledAgainstTheReleasedLibraryRuns() throws Exception {
    URL jar = Released.FILES.resolve("java/client.jar").toUri().toURL();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar}, getClass().getClassLoader())) {
      Object printed =
          loader
              .loadClass("Client")
              .getMethod("run", Path.class, Path.class)
              .invoke(null, Released.FILES.resolve("bank"), folder);

      assertThat(printed)
          .isEqualTo(
              List.of(
                  "indian_banking: 8 of 8",
                  "mine: 0.0, 3 failures shown",
                  "read again: true",
                  "difference 1.0, 4 gained"));
    }
  }

  public interface Before {
    int kept();

    int widened();

    void removed();
  }

  public interface After {
    int kept();

    long widened();

    default void optional() {}
  }

  @Test
  void theCheckFindsALostMethodAndANewAbstractOneButAllowsADefault() throws Exception {
    String before = ApiListing.of(List.of(Before.class.getName())).text();
    Listing after = ApiListing.of(List.of(After.class.getName()));

    assertThat(after.breaks(Listing.parse(before.replace("$Before", "$After"))))
        .map(found -> found.replaceFirst("\\S+ ", ""))
        .containsExactly(
            "has lost: removed(): void",
            "has lost: widened(): int",
            "now requires widened(): long");
  }

  @Test
  void theCheckFindsALostAliasAnotherDefaultAndANewRequiredOption() {
    CommandSpec before =
        CommandSpec.create().addOption(option("--trials", "-t").defaultValue("1").build());
    CommandSpec after =
        CommandSpec.create()
            .addOption(option("--trials").defaultValue("2").build())
            .addOption(option("--optional").build())
            .addOption(option("--needed").required(true).build());

    assertThat(
            CommandListing.add(new Listing(), "run", after)
                .breaks(CommandListing.add(new Listing(), "run", before)))
        .containsExactly(
            "run has lost: --trials defaults to 1",
            "run has lost: -t defaults to 1",
            "run has lost: -t takes 1",
            "run now requires --needed");
  }

  @Test
  void theCheckFindsALostKeyAnotherTypeAndAnotherValue() throws IOException {
    Listing before =
        new Listing()
            .addValues(
                "score", Json.MAPPER.readTree("{\"a\": null, \"b\": 1, \"c\": 0.50, \"d\": null}"));
    Listing after =
        new Listing()
            .addValues(
                "score", Json.MAPPER.readTree("{\"b\": \"1\", \"c\": 0.5, \"d\": 2, \"e\": 3}"));

    assertThat(after.breaks(before))
        .containsExactly(
            "score has lost: $.a", "score has lost: $.b = 1", "score has lost: $.b: number");
  }

  private static OptionSpec.Builder option(String... names) {
    return OptionSpec.builder(names).type(String.class);
  }
}
