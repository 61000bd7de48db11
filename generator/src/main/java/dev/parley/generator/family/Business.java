package dev.parley.generator.family;

import dev.parley.value.Api;
import dev.parley.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One seed's business.
 *
 * @param policy the agent's policy, in Markdown
 * @param hard its hard tasks, if it has any
 */
@Api
public record Business(
    World world, String policy, List<Family> families, @Nullable HardSplit hard) {
  /** A business with no hard tasks. */
  public Business(World world, String policy, List<Family> families) {
    this(world, policy, families, null);
  }
}
