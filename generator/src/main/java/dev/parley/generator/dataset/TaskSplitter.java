package dev.parley.generator.dataset;

import dev.parley.generator.family.Family;
import dev.parley.generator.family.HardSplit;
import dev.parley.task.Splits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Orders a dataset's tasks and cuts its splits. Lite is a fifth of base, with each family in
 * proportion. Test is a quarter of lite, and train is the rest of it. The hard tasks come last, and
 * are in no split but their own.
 */
final class TaskSplitter {
  private static final int LITE_SHARE = 5;
  private static final int TEST_SHARE = 4;

  private final List<List<LazyTask>> families;
  private final List<LazyTask> hard;

  TaskSplitter(
      List<Family> all, List<Family> hardFamilies, Function<Family, List<LazyTask>> tasksOf) {
    hard = interleaved(hardFamilies.stream().map(tasksOf).toList());
    Map<String, List<List<LazyTask>>> byCategory = new LinkedHashMap<>();
    for (Family family : all) {
      byCategory
          .computeIfAbsent(family.category(), name -> new ArrayList<>())
          .add(tasksOf.apply(family));
    }
    families = interleaved(List.copyOf(byCategory.values()));
  }

  /** A task from each family in turn, so that the first few of any split are all different. */
  List<LazyTask> tasks() {
    return Stream.concat(interleaved(families).stream(), hard.stream()).toList();
  }

  Splits splits() {
    int[] lite = apportioned(families.stream().mapToInt(List::size).toArray(), LITE_SHARE, 2);
    int[] test = apportioned(lite, TEST_SHARE, 1);
    Set<String> inLite = new HashSet<>();
    Set<String> inTest = new HashSet<>();
    for (int f = 0; f < families.size(); f++) {
      for (int i = 0; i < lite[f]; i++) {
        String id = families.get(f).get(i).id();
        inLite.add(id);
        // Start from another task in each family, as a task's index decides its variant.
        if (Math.floorMod(i - f, lite[f]) < test[f]) {
          inTest.add(id);
        }
      }
    }
    List<String> ids = interleaved(families).stream().map(LazyTask::id).toList();
    Map<String, List<String>> splits = new LinkedHashMap<>();
    splits.put("base", ids);
    splits.put("lite", ids.stream().filter(inLite::contains).toList());
    splits.put(
        "train", ids.stream().filter(id -> inLite.contains(id) && !inTest.contains(id)).toList());
    splits.put("test", ids.stream().filter(inTest::contains).toList());
    if (!hard.isEmpty()) {
      splits.put(HardSplit.NAME, hard.stream().map(LazyTask::id).toList());
    }
    return new Splits(splits);
  }

  /** Shares out 1/{@code divisor} of the total by largest remainder, above a least share each. */
  private static int[] apportioned(int[] sizes, int divisor, int least) {
    int[] shares =
        Arrays.stream(sizes).map(size -> Math.min(size, Math.max(least, size / divisor))).toArray();
    int spare = Arrays.stream(sizes).sum() / divisor - Arrays.stream(shares).sum();
    IntStream.range(0, sizes.length)
        .boxed()
        .sorted(Comparator.comparingInt(i -> shares[i] * divisor - sizes[i]))
        .limit(Math.max(0, spare))
        .toList()
        .forEach(i -> shares[i]++);
    return shares;
  }

  private static <T> List<T> interleaved(List<List<T>> lists) {
    List<T> interleaved = new ArrayList<>();
    int rounds = lists.stream().mapToInt(List::size).max().orElse(0);
    for (int round = 0; round < rounds; round++) {
      for (List<T> list : lists) {
        if (round < list.size()) {
          interleaved.add(list.get(round));
        }
      }
    }
    return List.copyOf(interleaved);
  }
}
