package dev.parley.generator.family;

import dev.parley.value.Api;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * A pattern of tasks.
 *
 * @param tasks how many it has at scale 1
 * @param draw fills in one scenario, from that scenario's own chance alone; called on any thread
 */
@Api
public record Family(
    String name, String category, int tasks, String purpose, Consumer<Scenario> draw) {
  /** The id of its task with this index, counted from 0. */
  public String idOf(int index) {
    return String.format(Locale.ROOT, "%s-%03d", name, index + 1);
  }
}
