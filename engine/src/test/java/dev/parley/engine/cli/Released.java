package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.transcript.Transcript;
import dev.parley.value.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files that the released jars made. The README beside them says how. */
final class Released {
  static final Path FILES = Programs.ROOT.resolve("engine/src/test/resources/released");

  static final List<String> LISTINGS =
      List.of("commands", "java-api", "serve", "view", "bench", "run-defaults");

  /** What the documentation names, and what the example domain imports. */
  private static final List<String> API_ROOTS =
      Stream.of(
              """
              domain.Domain engine.library.Agent engine.library.Parley
              engine.library.Parley engine.stats.Comparison engine.stats.Score
              engine.stats.Score generator.family.Business
              generator.family.DomainGenerator generator.family.Family
              generator.family.Inputs generator.family.Move generator.family.Persona
              generator.family.Scenario generator.random.Rng generator.text.CsvRow
              task.Fact task.Task tool.Default tool.Doc tool.Tool tool.ToolError
              tool.Toolbox transcript.Message transcript.Party
              value.BadInputException value.Loose value.Money value.Unscored
              world.Schema world.Table world.Transaction world.View world.World"""
                  .split("\\s+", -1))
          .map(name -> "dev.parley." + name)
          .toList();

  private Released() {}

  /** Commands write to a run's folder, so a test works on a copy. */
  static Path copyTo(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(FILES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(FILES.relativize(file).toString());
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy);
      }
    }
    return folder;
  }

  /** One of the listings, of the Parley that is on the class path. */
  static Listing list(String name, Path scratch) throws IOException, ClassNotFoundException {
    return switch (name) {
      case "commands" -> CommandListing.ofBothJars();
      case "java-api" -> ApiListing.of(API_ROOTS);
      case "serve" -> RouteListing.ofServe(copyTo(scratch));
      case "view" -> RouteListing.ofView(copyTo(scratch));
      case "bench" -> benchKeys(copyTo(scratch));
      case "run-defaults" -> runDefaults(scratch);
      default -> throw new IllegalArgumentException(name);
    };
  }

  private static Listing benchKeys(Path folder) throws IOException {
    String bench = "bench --domain indian_banking --data-dir bank --json ";
    try (Programs programs = new Programs(folder);
        ScriptedServer server = new ScriptedServer(List.of(Transcript.GREETING))) {
      Listing listing = new Listing();
      String model = server.flags().replaceFirst(" --user-llm .*", "");
      listing.addKeys("bench --json", json(programs.engine(bench + "--quick --only steady")));
      return listing.addKeys(
          "bench --json --agent-llm", json(programs.engine(bench + "--levels 1 " + model)));
    }
  }

  /** Many options get their default after parsing, so this reads what a run records. */
  private static Listing runDefaults(Path folder) throws IOException {
    try (Programs programs = new Programs(folder)) {
      Programs.output(programs.engine("run --num-tasks 1 --save-to r"));
    }
    ObjectNode recorded =
        (ObjectNode) Json.MAPPER.readTree(folder.resolve("runs/r/run.json").toFile());
    recorded.remove(List.of("format_version", "created"));
    recorded.withObject("data").retain("domain", "origin", "seed", "scale");
    return new Listing().addValues("run", recorded);
  }

  /** Progress comes first on the same stream, and the JSON starts on a line of its own. */
  private static JsonNode json(Process process) throws IOException {
    return Json.MAPPER.readTree(Programs.output(process).replaceFirst("(?s).*?\n(?=[\\[{]\n)", ""));
  }

  /** Writes every listing into the folder that is named. It is run once for a release. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    for (String name : LISTINGS) {
      Listing listing = list(name, Files.createTempDirectory("parley-listing"));
      Files.writeString(Path.of(args[0], name + ".txt"), listing.text(), UTF_8);
    }
  }
}
