package dev.parley.engine.learn;

import dev.parley.engine.learn.Proposals.Proposal;
import dev.parley.value.Canonical;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Merges drafts that say the same. A model proposes the merges, and this class ensures that each
 * draft ends up in exactly one rule.
 */
final class Consolidation {
  static final int BATCH = 30;

  private Consolidation() {}

  /**
   * Joins identical drafts, and then shows the rest in batches, each beside the rules so far.
   *
   * @param model proposes merges of rules that are numbered from 1; none if it cannot be read
   * @param allowed whether a merged rule may stand
   */
  static List<Guideline> of(
      List<Guideline> drafts,
      Function<List<Guideline>, List<Proposal>> model,
      Predicate<Guideline> allowed) {
    List<Guideline> distinct = joined(drafts);
    List<Guideline> rules = List.of();
    for (int from = 0; from < distinct.size(); from += BATCH) {
      List<Guideline> shown =
          Stream.concat(rules.stream(), distinct.stream().skip(from).limit(BATCH)).toList();
      rules = shown.size() < 2 ? shown : joined(merged(shown, model.apply(shown), allowed));
    }
    return rules;
  }

  /** The first proposal to claim a rule keeps it, and one that nobody claims stays as it is. */
  static List<Guideline> merged(
      List<Guideline> shown, List<Proposal> proposals, Predicate<Guideline> allowed) {
    SortedMap<Integer, Guideline> byFirst = new TreeMap<>();
    BitSet claimed = new BitSet();
    for (Proposal proposal : proposals) {
      List<Integer> places =
          proposal.absorbs().stream()
              .filter(number -> number >= 1 && number <= shown.size())
              .map(number -> number - 1)
              .filter(place -> !claimed.get(place))
              .distinct()
              .sorted()
              .toList();
      if (!places.isEmpty() && allowed.test(proposal.rule())) {
        places.forEach(claimed::set);
        byFirst.put(
            places.get(0), proposal.rule().absorbing(places.stream().map(shown::get).toList()));
      }
    }
    IntStream.range(0, shown.size())
        .filter(place -> !claimed.get(place))
        .forEach(place -> byFirst.put(place, shown.get(place)));
    return List.copyOf(byFirst.values());
  }

  private static List<Guideline> joined(List<Guideline> rules) {
    return rules.stream()
        .collect(
            Collectors.groupingBy(
                rule -> Canonical.loose(rule.text()), LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(alike -> alike.get(0).absorbing(alike))
        .toList();
  }
}
