package dev.parley.generator.family;

import dev.parley.value.Api;
import dev.parley.world.World;
import java.util.List;

/**
 * One seed's business.
 *
 * @param policy the agent's policy, in Markdown
 */
@Api
public record Business(World world, String policy, List<Family> families) {}
