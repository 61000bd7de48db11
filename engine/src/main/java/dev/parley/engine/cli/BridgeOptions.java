package dev.parley.engine.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.benchmark.Hosting;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether a domain runs in the user's own τ²-bench, and with which settings. */
final class BridgeOptions {
  @Option(
      names = "--tau2-python",
      paramLabel = "PATH",
      description =
          "Run the domain in this interpreter's own τ²-bench, with its prompts and reward.")
  private @Nullable String python;

  @Option(
      names = "--retrieval-config",
      arity = "0..1",
      paramLabel = "NAME",
      description = "For banking_knowledge: how it searches its documents, such as bm25_grep.")
  private @Nullable String retrievalConfig;

  @Option(
      names = "--retrieval-config-kwargs",
      arity = "0..1",
      paramLabel = "JSON",
      description = "Arguments for that setting, such as {\"top_k\": 5}.")
  private @Nullable String retrievalKwargs;

  /** These options again, for another process. */
  Stream<String> arguments(Host host) {
    return Stream.of(
            Stream.ofNullable(python).map(path -> "--tau2-python=" + interpreter(path, host)),
            Stream.ofNullable(retrievalConfig).map(name -> "--retrieval-config=" + name),
            Stream.ofNullable(retrievalKwargs).map(json -> "--retrieval-config-kwargs=" + json))
        .flatMap(given -> given);
  }

  Hosting hosting(Host host) {
    if (retrievalKwargs != null && retrievalConfig == null) {
      throw new BadInputException("--retrieval-config-kwargs needs --retrieval-config.");
    }
    if (python == null && retrievalConfig != null) {
      throw new BadInputException(
          "--retrieval-config is for banking_knowledge, which runs in your own τ²-bench. Give its interpreter as --tau2-python.");
    }
    return new Hosting(
        host::variables,
        python == null
            ? null
            : new Hosting.Tau2Python(
                interpreter(python, host),
                host.workingFolder(),
                retrievalConfig,
                retrievalKwargs == null
                    ? null
                    : JsonInput.read(
                        "--retrieval-config-kwargs", retrievalKwargs, ObjectNode.class)));
  }

  /** A link is not followed, because a virtual environment's interpreter is one. */
  private static String interpreter(String given, Host host) {
    Path path = Path.of(given);
    return path.getParent() == null ? given : host.resolve(path).toAbsolutePath().toString();
  }
}
