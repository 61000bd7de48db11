package dev.parley.engine.model.config;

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
public record ServerQuirks(
    Set<String> refused, boolean userFirst, long maxTokens, boolean usualTemperature) {
  public static final ServerQuirks NONE = new ServerQuirks(Set.of(), false, Long.MAX_VALUE, false);

  public ServerQuirks without(String field) {
    Set<String> more = new HashSet<>(refused);
    more.add(field);
    return new ServerQuirks(Set.copyOf(more), userFirst, maxTokens, usualTemperature);
  }

  public ServerQuirks withUserFirst() {
    return new ServerQuirks(refused, true, maxTokens, usualTemperature);
  }

  public ServerQuirks withMaxTokens(long limit) {
    return new ServerQuirks(refused, userFirst, Math.min(maxTokens, limit), usualTemperature);
  }

  public ServerQuirks withUsualTemperature() {
    return new ServerQuirks(refused, userFirst, maxTokens, true);
  }
}
