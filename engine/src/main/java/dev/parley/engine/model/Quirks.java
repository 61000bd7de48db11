package dev.parley.engine.model;

import java.util.HashSet;
import java.util.Set;

/**
 * What a server has shown that it needs.
 *
 * @param refused defaults of ours that it does not take
 * @param userFirst whether turns must alternate, starting with the user's
 */
record Quirks(Set<String> refused, boolean userFirst) {
  static final Quirks NONE = new Quirks(Set.of(), false);

  Quirks without(String field) {
    Set<String> more = new HashSet<>(refused);
    more.add(field);
    return new Quirks(Set.copyOf(more), userFirst);
  }

  Quirks withUserFirst() {
    return new Quirks(refused, true);
  }
}
