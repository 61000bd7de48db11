package dev.parley.generator.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.value.BadInputException;
import java.util.List;
import org.junit.jupiter.api.Test;

class LineNumberedTreeTest {
  record Shop(String name, List<Integer> ports) {}

  private static LineNumberedTree yaml(String text) {
    return new LineNumberedTree("f.yaml", text);
  }

  private static void assertRefused(String text, String message) {
    assertThatThrownBy(() -> yaml(text).as(Shop.class))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aDocumentBecomesARecordOrTheLineAtFaultIsNamed() {
    assertThat(yaml("---\nname: no # 1 shop\n<<: {ports: [80,443]}\n---\n").as(Shop.class))
        .isEqualTo(new Shop("no", List.of(80, 443)));
    assertRefused("name: a\nport: 80", "f.yaml, line 2, at port: there is no such field");
    assertRefused("name: a\n---\nname: b", "line 3: a second document");
    assertRefused("name:\u00a0a\nports: []", "no-break space");
    assertRefused("name: \"\\U99999999\"", "escape is no character");
    assertRefused("", "at name: a value is required");
    assertRefused("name: a\n<<: 5", "line 2: << merges objects");
  }

  @Test
  void mergesCountByTheirExpandedSize() {
    StringBuilder text = new StringBuilder("a0: &a0 {k: v}\n");
    for (int i = 1; i < 20; i++) {
      text.append("a%s: &a%<s {<<: [%s]}\n".formatted(i, ("*a" + (i - 1) + ", ").repeat(9)));
    }
    assertRefused(text.toString(), "line 7: its aliases and merges repeat more than the limit");
  }

  @Test
  void aLongTextCountsEachTimeThatItIsAliased() {
    assertRefused(
        "a: &a " + "x".repeat(200_000) + "\nb: [" + "*a, ".repeat(20_000) + "]",
        "line 2: with its aliases written out, it is over the limit of 64 MiB");
  }

  @Test
  void depthCountsThroughAliases() {
    String sixty = "[".repeat(60) + "%s" + "]".repeat(60);
    assertRefused(
        "a: &a " + sixty.formatted("x") + "\nb: " + sixty.formatted("*a"), "line 2: it nests");
    assertRefused("a: &a [*a]", "it nests deeper than the limit of 100 levels");
  }

  @Test
  void textThatYamlWouldCutIsRefused() {
    assertRefused("name: 😀 order #123 is late", "line 1: YAML takes #123 for the start");
    assertRefused("ports: []\nname: #W2378156", "line 2: YAML takes #W2378156");
    assertRefused("{name: up to $1,500}", "YAML splits up to $1,500 at each comma");
    assertThat(yaml("name: a #comment\n#1 more").as(Shop.class).name()).isEqualTo("a");
  }
}
