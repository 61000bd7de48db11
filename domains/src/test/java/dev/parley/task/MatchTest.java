package dev.parley.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class MatchTest {
  private static boolean holds(Match rule, String wanted, String sent) {
    return rule.holds(
        Json.treeOrMissing(wanted.replace('\'', '"')), Json.treeOrMissing(sent.replace('\'', '"')));
  }

  @Test
  void exactForgivesOnlyTheSpellingOfANumber() {
    assertThat(holds(Match.EXACT, "38.5", "38.50")).isTrue();
    assertThat(holds(Match.EXACT, "1042", "'1042'")).isTrue();
    assertThat(holds(Match.EXACT, "'1.1'", "'1.10'")).isFalse();
    assertThat(holds(Match.EXACT, "'0123'", "123")).isFalse();
    assertThat(holds(Match.EXACT, "'INV-1'", "'inv-1'")).isFalse();
    assertThat(holds(Match.EXACT, "[1, 2]", "[2, 1]")).isFalse();
    assertThat(holds(Match.EXACT, "5", "")).isFalse();
    assertThat(holds(Match.EXACT, "null", "")).isTrue();
    assertThat(holds(Match.EXACT, "null", "5")).isFalse();
  }

  @Test
  void looseForgivesCaseAndPunctuationButNotAnotherAmount() {
    assertThat(holds(Match.LOOSE, "'4 Alder Row, Portland'", "'4 alder row portland'")).isTrue();
    assertThat(holds(Match.LOOSE, "38.5", "385")).isFalse();
    assertThat(holds(Match.LOOSE, "'torn'", "'It was torn'")).isFalse();
    assertThat(holds(Match.CONTAINS, "'torn'", "'It was Torn.'")).isTrue();
    assertThat(holds(Match.CONTAINS, "['a', 'a']", "['a', 'b']")).isFalse();
  }

  @Property(seed = "1", tries = 100)
  void aListLooselyMatchesEachOfItsOrdersAndNoShorterOne(
      @ForAll @Size(min = 1, max = 8) List<@IntRange(max = 4) Integer> list,
      @ForAll @IntRange(max = 8) int turn) {
    List<Integer> turned = new ArrayList<>(list);
    Collections.rotate(turned, turn);
    assertThat(Match.LOOSE.holds(Json.tree(list), Json.tree(turned))).isTrue();
    assertThat(Match.CONTAINS.holds(Json.tree(list), Json.tree(turned.subList(1, list.size()))))
        .isFalse();
  }
}
