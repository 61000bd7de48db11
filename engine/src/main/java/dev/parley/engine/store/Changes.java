package dev.parley.engine.store;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Collects the differences between two runs' settings. */
final class Changes {
  private final List<String> list = new ArrayList<>();

  /** Notes a setting if it changed, and tells whether it did. */
  boolean note(String setting, @Nullable Object before, @Nullable Object now) {
    boolean changed = !Objects.equals(before, now);
    if (changed) {
      add(
          "%s was %s and is now %s"
              .formatted(
                  setting, requireNonNullElse(before, "unset"), requireNonNullElse(now, "unset")));
    }
    return changed;
  }

  void add(String change) {
    list.add(change);
  }

  List<String> list() {
    return List.copyOf(list);
  }
}
