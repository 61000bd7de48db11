package dev.parley.generator.text;

import dev.parley.value.Api;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The CSV tables of {@code seeds/}. */
@Api
public final class Tables {
  private final ResourceFiles sources;

  /** Files in {@code overrides} replace the packed ones that have the same path. */
  public Tables(@Nullable Path overrides) {
    sources = new ResourceFiles("seeds", ".csv", overrides);
  }

  /** The rows of a table such as {@code indian_banking/cities.csv}; never none. */
  public List<CsvRow> read(String name, String... columns) {
    return read(name, List.of(columns), List.of());
  }

  /** The same, with further columns that may be absent. */
  public List<CsvRow> read(String name, List<String> columns, List<String> optional) {
    ResourceFiles.Source source =
        sources
            .find(name)
            .orElseThrow(
                () ->
                    error(
                        name,
                        "there is no such table. A plugin keeps its own under parley/seeds in its jar"));
    return CsvTable.parse(source.name(), source.text(), columns, optional);
  }

  /** An error about a table as a whole, for the caller to throw. */
  public BadInputException error(String name, String cause) {
    return new BadInputException(sources.nameOf(name) + ": " + cause + ".");
  }
}
