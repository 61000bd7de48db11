package dev.parley.engine.benchmark;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.store.DataLabel;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A source of benchmarks, such as the generator. */
public interface BenchmarkKind {
  /** The name under which runs record it. */
  DataLabel.Origin origin();

  /** The domains that it can load, in alphabetical order. */
  default List<String> domains() {
    return List.of();
  }

  /** The domains that it finds in this folder. */
  List<String> domainsAt(Path folder);

  /** Whether the folder is one of its own, and so the place to look for this domain. */
  boolean holds(Path folder, String domain);

  /** The folder that a variable names, for a command that names none. */
  default Optional<Path> usualFolder(Function<String, Optional<Path>> variables) {
    return Optional.empty();
  }

  /** {@code solo} asks for an agent with no customer, and a kind without that mode ignores it. */
  Benchmark read(Path folder, String domain, boolean solo, Hosting hosting);

  /** From the files that a run stored. Errors call them {@code source}. */
  Benchmark restore(String source, Map<String, byte[]> files, String domain, Protocol protocol);

  /** Makes the data from a seed or, if this kind cannot, says how to get it. */
  default Benchmark generate(String domain, long seed) {
    throw missing(domain);
  }

  /** Writes a new folder of this kind for a back end, and returns the names of its files. */
  default List<String> create(Path folder, String name, ObjectNode backend, Hosting hosting) {
    throw new UnsupportedOperationException();
  }

  /** The error for a command that needs this kind's data, and was given none or another's. */
  BadInputException missing(String domain);

  /** The name of an ordinary agent's instruction in {@code templates/prompts}. */
  default String agentInstruction() {
    return AgentMode.INSTRUCTION;
  }

  /** A side's tools, as far as they are known without the data. */
  default List<Tool<?, ?>> tools(String domain, Party party) {
    return List.of();
  }
}
