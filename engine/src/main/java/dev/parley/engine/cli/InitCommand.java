package dev.parley.engine.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.command.Cli;
import dev.parley.engine.benchmark.BenchmarkKinds;
import dev.parley.engine.benchmark.Hosting;
import dev.parley.engine.store.DataLabel;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "init",
    description = "Write a folder for a business of your own, from its back end's list of tools.")
final class InitCommand extends Subcommand {
  private static final Pattern SECRET_HEADER = Pattern.compile("(?i)auth|key|token|secret|cookie");

  /** A login or a query that no variable stands for. */
  private static final Pattern SECRET_IN_URL = Pattern.compile("://[^/$]*@|\\?[^$]*$");

  @Parameters(
      paramLabel = "DIR",
      arity = "0..1",
      defaultValue = ".",
      description = "The folder to write. Default: this one.")
  private Path folder;

  @Option(names = "--name", description = "The business's name. Default: the folder's.")
  private @Nullable String name;

  @Option(
      names = "--command",
      paramLabel = "LINE",
      description = "Starts an MCP server on standard input, such as 'python3 backend.py'.")
  private @Nullable String command;

  @Option(names = "--mcp", paramLabel = "URL", description = "An MCP server over Streamable HTTP.")
  private @Nullable String mcp;

  @Option(
      names = "--openapi",
      paramLabel = "FILE|URL",
      description = "A service's OpenAPI 3 description.")
  private @Nullable String openapi;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "With --openapi, the service's address.")
  private @Nullable String url;

  @Option(
      names = "--tools",
      paramLabel = "FILE",
      description = "With no back end: a list of tools, in MCP's, OpenAI's or Anthropic's shape.")
  private @Nullable String tools;

  @Option(
      names = "--header",
      paramLabel = "'NAME: VALUE'",
      description = "For each request. Write a secret as $${VARIABLE}, in single quotes.")
  private List<String> headers = new ArrayList<>();

  @Override
  int execute() {
    if (Stream.of(command, mcp, openapi, tools).filter(Objects::nonNull).count() != 1) {
      throw new BadInputException(
          "Say where your tools are, with one of --command, --mcp, --openapi and --tools.");
    }
    Path target = host().resolve(folder).toAbsolutePath().normalize();
    String called =
        requireNonNullElse(
            name,
            String.valueOf(target.getFileName())
                .replaceAll("[^\\p{L}\\p{M}\\d]+", "-")
                .replaceAll("^-", ""));
    List<String> written =
        BenchmarkKinds.of(DataLabel.Origin.FOLDER)
            .create(target, called, backend(target), new Hosting(host()::variables, null));
    written.forEach(file -> out().println("Wrote " + folder.resolve(file).normalize()));
    print(
        """

        Put your policy in policy.md and your scenarios in tasks.yaml. Then:
          ./parley check --data-dir %1$s
          ./parley run --data-dir %1$s --agent-llm openai/gpt-4.1
        """
            .formatted(folder));
    return Cli.DONE;
  }

  private ObjectNode backend(Path target) {
    ObjectNode backend = Json.object();
    if (command != null) {
      ArrayNode words = backend.putArray("command");
      Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)")
          .matcher(command)
          .results()
          .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3))
          .forEach(word -> words.add(seenFrom(target, word)));
    }
    Optional.ofNullable(mcp).ifPresent(given -> backend.put("mcp", withoutSecret("--mcp", given)));
    Optional.ofNullable(openapi)
        .ifPresent(
            given -> backend.put("openapi", seenFrom(target, withoutSecret("--openapi", given))));
    Optional.ofNullable(url).ifPresent(given -> backend.put("url", withoutSecret("--url", given)));
    Optional.ofNullable(tools).ifPresent(given -> backend.put("tools", seenFrom(target, given)));
    for (String header : headers) {
      String[] parts = header.split(":\\s*", 2);
      if (parts.length < 2) {
        throw new BadInputException("--header takes a name, a colon and a value.");
      }
      if (SECRET_HEADER.matcher(parts[0]).find() && !parts[1].contains("${")) {
        throw secretIn("--header " + parts[0]);
      }
      backend.withObjectProperty("headers").put(parts[0], parts[1]);
    }
    return backend;
  }

  /**
   * A back end is started in the new folder, so a file that is named from here is named from there.
   */
  private String seenFrom(Path target, String word) {
    if (!word.matches("[^:$*?\"<>|]*[./][^:$*?\"<>|]*") || Path.of(word).isAbsolute()) {
      return word;
    }
    Path file = host().resolve(Path.of(word)).toAbsolutePath().normalize();
    if (!Files.exists(file) || Files.exists(target.resolve(word))) {
      return word;
    }
    return (word.startsWith("./") ? "./" : "") + target.relativize(file);
  }

  private static String withoutSecret(String flag, String address) {
    if (SECRET_IN_URL.matcher(address).find()) {
      throw secretIn(flag);
    }
    return address;
  }

  private static BadInputException secretIn(String flag) {
    return new BadInputException(
        flag
            + " may hold a secret, which would be written to parley.yaml. Put it in a variable, and write ${NAME} in its place, in single quotes.");
  }
}
