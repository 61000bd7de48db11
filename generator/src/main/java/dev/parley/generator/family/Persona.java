package dev.parley.generator.family;

import dev.parley.generator.random.Rng;
import dev.parley.generator.text.CsvRow;
import dev.parley.generator.text.Tables;
import dev.parley.value.Api;
import java.util.List;

/**
 * A synthetic customer's manner, from {@code seeds/personas.csv}.
 *
 * @param description tells a model how to play it
 * @param opening leads the scripted customer's first request
 * @param region where it fits, or "any"
 * @param voice the manner of the scripted customer's other words, as {@code Script} lists them
 */
@Api
public record Persona(
    String description,
    String opening,
    String agree,
    String goodbye,
    int minAge,
    int maxAge,
    String region,
    String voice) {
  private static final String TABLE = "personas.csv";
  private static final String PLAIN = "plain";
  private static final int OLDEST = 120;

  /** A persona with a plain voice. */
  public Persona(
      String description,
      String opening,
      String agree,
      String goodbye,
      int minAge,
      int maxAge,
      String region) {
    this(description, opening, agree, goodbye, minAge, maxAge, region, PLAIN);
  }

  /** The personas that fit a region. */
  public static List<Persona> of(String region, Tables tables) {
    List<Persona> personas =
        tables
            .read(
                TABLE,
                List.of(
                    "description", "opening", "agree", "goodbye", "min_age", "max_age", "region"),
                List.of("voice"))
            .stream()
            .map(Persona::from)
            .filter(
                persona ->
                    persona.region.equalsIgnoreCase("any")
                        || persona.region.equalsIgnoreCase(region))
            .toList();
    if (personas.isEmpty()) {
      throw tables.error(TABLE, "no row has the region \"any\" or \"" + region + "\"");
    }
    return personas;
  }

  /** One that fits the age, if any does. */
  public static Persona pick(List<Persona> personas, int age, Rng rng) {
    List<Persona> fitting =
        personas.stream().filter(one -> one.minAge <= age && age <= one.maxAge).toList();
    return rng.pick(fitting.isEmpty() ? personas : fitting);
  }

  private static Persona from(CsvRow row) {
    return new Persona(
        row.text("description"),
        row.optional("opening").orElse(""),
        row.text("agree"),
        row.text("goodbye"),
        row.whole("min_age", 0, OLDEST),
        row.whole("max_age", 0, OLDEST),
        row.text("region"),
        row.optional("voice").orElse(PLAIN));
  }
}
