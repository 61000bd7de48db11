package dev.parley.engine.fleet;

import static java.util.Objects.requireNonNull;

import dev.parley.command.Version;
import dev.parley.engine.store.Manifest;
import dev.parley.value.Digests;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.stream.Collectors;

/**
 * The description of a run that the coordinator publishes to workers. Like the manifest, it holds
 * no key.
 *
 * @param engine the coordinator's version, and a digest of its code
 * @param leaseMillis how long a silent worker keeps its conversations
 */
public record RunOffer(String engine, long leaseMillis, Manifest manifest) {
  /** Two builds of one version may score differently, so the code is part of the name. */
  static String thisEngine() {
    URL url = requireNonNull(RunOffer.class.getResource("RunOffer.class"));
    if (!url.getProtocol().equals("jar")) {
      return Version.number();
    }
    try {
      String sums =
          ((JarURLConnection) url.openConnection())
              .getJarFile().stream()
                  .filter(entry -> entry.getName().matches("(dev/)?parley/.*[^/]"))
                  .map(entry -> entry.getName() + " " + entry.getCrc())
                  .sorted()
                  .collect(Collectors.joining("\n"));
      return Version.number() + ", build " + Digests.sha256(sums).substring(0, 12);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
