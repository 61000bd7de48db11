package dev.parley.engine.cli;

import dev.parley.engine.model.Download;
import dev.parley.engine.model.Prices;
import dev.parley.engine.model.http.HttpUrl;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What models cost. */
final class PriceOptions {
  @Option(
      names = "--prices",
      paramLabel = "FILE|URL",
      description = "Prices of models whose provider reports no cost: CSV, or litellm's JSON.")
  private @Nullable String source;

  private @Nullable Prices prices;

  /** Reads or fetches them once. Empty if none were named. */
  Optional<Prices> load(Host host) {
    if (source != null && prices == null) {
      prices =
          source.contains("://") ? fetch(source, host) : Prices.read(host.resolve(Path.of(source)));
    }
    return Optional.ofNullable(prices);
  }

  private static Prices fetch(String url, Host host) {
    HttpUrl address =
        HttpUrl.parse(url.strip())
            .orElseThrow(
                () -> new BadInputException("--prices takes a file, or an http or https URL."));
    String text = Download.text(address, host.variables());
    if (text.stripLeading().startsWith("<")) {
      throw new BadInputException(address + " is a web page. Give the address of the raw file.");
    }
    return Prices.parse(address.toString(), text);
  }
}
