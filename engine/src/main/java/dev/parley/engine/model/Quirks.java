package dev.parley.engine.model;

import java.util.HashSet;
import java.util.Set;

/**
 * How requests to one model must differ from what its settings ask for.
 *
 * @param refused the fields that the server does not take
 * @param userFirst whether turns must alternate, starting with the user's
 * @param maxTokens the highest value that our default {@code max_tokens} may have
 * @param usualTemperature whether a resumed run began before litellm's defaults applied to it
 */
record Quirks(Set<String> refused, boolean userFirst, long maxTokens, boolean usualTemperature) {
  static final Quirks NONE = new Quirks(Set.of(), false, Long.MAX_VALUE, false);

  Quirks without(String field) {
    Set<String> more = new HashSet<>(refused);
    more.add(field);
    return new Quirks(Set.copyOf(more), userFirst, maxTokens, usualTemperature);
  }

  Quirks withUserFirst() {
    return new Quirks(refused, true, maxTokens, usualTemperature);
  }

  Quirks withMaxTokens(long limit) {
    return new Quirks(refused, userFirst, Math.min(maxTokens, limit), usualTemperature);
  }

  Quirks withUsualTemperature() {
    return new Quirks(refused, userFirst, maxTokens, true);
  }
}
