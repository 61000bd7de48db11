package dev.parley.engine.benchmark.generated;

import dev.parley.generator.dataset.OwnTasks;
import dev.parley.task.Splits;
import dev.parley.value.Digests;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The splits that hold out whole families. They follow from the ids in {@code base}, so they are
 * the same for every seed, and a dataset's files do not list them.
 */
final class FamilySplits {
  private static final String TRAIN = "train_families";
  private static final String TEST = "test_families";

  /** One family in this many is held out. */
  private static final int SHARE = 5;

  private FamilySplits() {}

  /** A dataset that has splits of these names keeps its own. */
  static Splits addedTo(Splits stored) {
    Set<String> own = Set.copyOf(idsOf(stored, OwnTasks.SPLIT));
    List<String> base = idsOf(stored, "base").stream().filter(id -> !own.contains(id)).toList();
    List<String> families = base.stream().map(FamilySplits::familyOf).distinct().toList();
    if (families.size() < 2
        || stored.byName().containsKey(TRAIN)
        || stored.byName().containsKey(TEST)) {
      return stored;
    }
    // Ordered by a digest, so that the choice does not follow the categories.
    Set<String> heldOut =
        families.stream()
            .sorted(Comparator.comparingLong(Digests::number))
            .limit(Math.max(1, families.size() / SHARE))
            .collect(Collectors.toSet());
    Set<String> test = Set.copyOf(idsOf(stored, "test"));
    Map<String, List<String>> all = new LinkedHashMap<>(stored.byName());
    all.put(
        TRAIN,
        base.stream().filter(id -> !heldOut.contains(familyOf(id)) && !test.contains(id)).toList());
    all.put(TEST, base.stream().filter(id -> heldOut.contains(familyOf(id))).toList());
    return new Splits(all);
  }

  private static List<String> idsOf(Splits splits, String name) {
    return splits.byName().getOrDefault(name, List.of());
  }

  /** An id is the family's name, a hyphen and a number. Reading the task would mean drawing it. */
  private static String familyOf(String id) {
    return id.substring(0, Math.max(0, id.lastIndexOf('-')));
  }
}
