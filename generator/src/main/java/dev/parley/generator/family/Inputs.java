package dev.parley.generator.family;

import dev.parley.generator.random.Rng;
import dev.parley.generator.text.Tables;
import dev.parley.generator.text.Templates;
import dev.parley.value.Api;

/**
 * All that a dataset may depend on.
 *
 * @param scale multiplies the customers and the tasks
 */
@Api
public record Inputs(long seed, int scale, Tables tables, Templates templates) {
  /** The packed tables and templates, at scale 1. */
  public static Inputs standard(long seed) {
    return new Inputs(seed, 1, new Tables(null), new Templates(null));
  }

  /** The root of one domain's chance. */
  public Rng rng(String domain) {
    return Rng.seeded(seed).fork(domain);
  }
}
