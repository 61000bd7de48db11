package dev.parley.engine.model;

import dev.parley.value.Api;

/**
 * The tokens of one call, or of many.
 *
 * @param prompt the whole prompt, including {@code cached} and {@code cacheWrite}
 * @param output all that was generated, including {@code reasoning}
 */
@Api
public record Usage(long prompt, long cached, long cacheWrite, long output, long reasoning) {
  public static final Usage NONE = new Usage(0, 0, 0, 0, 0);

  public Usage plus(Usage other) {
    return new Usage(
        prompt + other.prompt,
        cached + other.cached,
        cacheWrite + other.cacheWrite,
        output + other.output,
        reasoning + other.reasoning);
  }
}
