package dev.parley.generator.family;

import dev.parley.value.Api;
import java.util.List;

/**
 * A business's hard tasks. They are in the split {@code hard} and in no other.
 *
 * @param policy Markdown that follows the business's policy, in these tasks only
 * @param families usually from {@link PartRecipe#families}
 */
@Api
public record HardSplit(String policy, List<Family> families) {
  public static final String NAME = "hard";

  /** Hard tasks are large, so their number stops growing at this scale. */
  public static final int LARGEST_SCALE = 10;
}
