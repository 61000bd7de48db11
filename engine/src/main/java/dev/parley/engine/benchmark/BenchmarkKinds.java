package dev.parley.engine.benchmark;

import dev.parley.engine.store.DataLabel;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The kinds of benchmark that this engine has, in the order in which they claim a folder. */
public final class BenchmarkKinds {
  private static final List<BenchmarkKind> ALL =
      ServiceLoader.load(BenchmarkKind.class, BenchmarkKind.class.getClassLoader()).stream()
          .map(ServiceLoader.Provider::get)
          .toList();

  private BenchmarkKinds() {}

  static Stream<BenchmarkKind> all() {
    return ALL.stream();
  }

  public static BenchmarkKind of(DataLabel.Origin origin) {
    return all().filter(kind -> kind.origin() == origin).findFirst().orElseThrow();
  }

  /** Every domain that some kind can load, given its data. */
  public static List<String> domains() {
    return all().flatMap(kind -> kind.domains().stream()).distinct().sorted().toList();
  }

  /** For a results file, which names its domain but holds no tools. Empty if none is known. */
  public static List<Tool<?, ?>> knownTools(String domain, Party party) {
    return all().flatMap(kind -> kind.tools(domain, party).stream()).toList();
  }
}
