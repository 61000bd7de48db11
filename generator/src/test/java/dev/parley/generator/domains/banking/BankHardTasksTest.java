package dev.parley.generator.domains.banking;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.domains.banking.IndianBanking;
import dev.parley.domains.banking.rules.BankRules;
import dev.parley.domains.banking.tools.KnowledgeTools;
import dev.parley.generator.dataset.Dataset;
import dev.parley.generator.domains.banking.library.Circular;
import dev.parley.generator.domains.banking.library.Circular.Notice;
import dev.parley.generator.domains.banking.library.Group;
import dev.parley.generator.domains.banking.library.Library;
import dev.parley.generator.domains.banking.library.Ruling;
import dev.parley.generator.domains.banking.library.Term;
import dev.parley.generator.domains.banking.people.BankTables;
import dev.parley.generator.family.Inputs;
import dev.parley.generator.text.Tables;
import dev.parley.generator.verify.Prover;
import dev.parley.task.Action;
import dev.parley.task.Part;
import dev.parley.task.Task;
import dev.parley.task.Trap;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import dev.parley.world.Overlay;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class BankHardTasksTest {
  private static final Dataset BANK = BankDatasetTest.BANK;
  private static final List<Task> HARD = BANK.tasksOf("hard");

  @Test
  void threeHundredAreInNoOtherSplit() {
    assertThat(HARD).hasSize(300).allMatch(Task::isHard);
    assertThat(BANK.tasksOf("base")).noneMatch(Task::isHard);
  }

  @Test
  void theyAreLongAndMostHaveARouteOfTheirOwn() {
    assertThat(HARD).allSatisfy(task -> assertThat(task.parts()).hasSize(4));
    assertThat(HARD.stream().mapToInt(task -> task.solution().size()).average().orElseThrow())
        .isGreaterThan(8);
    assertThat(
            HARD.stream()
                .collect(
                    Collectors.groupingBy(
                        task -> task.solution().stream().map(Action::name).toList()))
                .values())
        .filteredOn(sharing -> sharing.size() == 1)
        .hasSizeGreaterThan(150);
  }

  @Test
  void everyKindOfTrapOccursAndEveryPartHasItsTwin() {
    List<Part> parts = HARD.stream().flatMap(task -> task.parts().stream()).toList();

    assertThat(parts).extracting(Part::trap).contains(Trap.values());
    assertThat(parts.stream().collect(Collectors.groupingBy(Part::name)).values())
        .allSatisfy(uses -> assertThat(uses).extracting(Part::twin).contains(true, false));
  }

  @Test
  void onlyAHardTaskSeesTheLibraryAndItsPolicy() {
    Task usual = BANK.tasksOf("base").get(0);

    assertThat(search(usual, "circular")).isEmpty();
    assertThat(search(HARD.get(0), "circular")).isNotEmpty();
    assertThat(BANK.policy(usual)).doesNotContain("circular");
    assertThat(BANK.policy(HARD.get(0))).startsWith(BANK.policy(usual)).contains("circular");
  }

  @Test
  void aSearchFindsTheSectionThatSettlesEachTermOfEachProduct() {
    BankRules rules = BANK.world().get(BankRules.TABLE);
    Library library = library();
    List<String> customer = List.of(states().get(0), Group.SENIORS.addressee());
    Overlay start = BANK.environment().start(HARD.get(0));

    for (Term term : Term.values()) {
      for (Ruling ruling : library.rulings(term, customer, rules.today(), rules.today())) {
        Ruling.Source source = ruling.source();
        KnowledgeTools.Query query =
            new KnowledgeTools.Query(source.query(), null, source.inTitle(), 10);
        assertThat(
                KnowledgeTools.evidence(KnowledgeTools.SEARCH.apply(start.begin(), query), false))
            .contains(KnowledgeTools.section(source.title(), source.heading()));
      }
    }
  }

  @Test
  void aSearchForTheNumberOfARevokedNoticeFindsItsRevocation() {
    Overlay start = BANK.environment().start(HARD.get(0));
    List<Notice> revoked =
        library().circulars().values().stream()
            .flatMap(List::stream)
            .map(Circular::notice)
            .filter(notice -> notice != null && notice.revokedBy() != null)
            .toList();

    assertThat(revoked).isNotEmpty();
    for (Notice notice : revoked) {
      KnowledgeTools.Query query = new KnowledgeTools.Query(notice.title(), null, null, 3);
      assertThat(KnowledgeTools.evidence(KnowledgeTools.SEARCH.apply(start.begin(), query), false))
          .contains(KnowledgeTools.section("Notice " + notice.revokedBy(), "Amendment"));
    }
  }

  @Test
  void aShortcutThatComesToTheSameIsNoTrap() {
    Task task =
        edited(
            part -> {
              JsonNode shortcut = part.path("shortcuts").path(0);
              ((ObjectNode) shortcut).remove(List.of("omits", "calls"));
            });

    assertThat(new Prover(BANK).problemsOf(task))
        .singleElement()
        .asString()
        .contains("the right changes are still made after");
  }

  @Test
  void aPartWithNoShortcutIsNotProved() {
    Task task = edited(part -> ((ArrayNode) part.path("shortcuts")).removeAll());

    assertThat(new Prover(BANK).problemsOf(task))
        .singleElement()
        .asString()
        .contains("no shortcut");
  }

  private static List<String> states() {
    return BankTables.read(new Tables(null)).localities().stream()
        .map(BankTables.Locality::state)
        .distinct()
        .toList();
  }

  private static Library library() {
    return Library.draw(
        new Tables(null),
        states(),
        BANK.world().get(BankRules.TABLE).today(),
        Inputs.standard(42).rng(BANK.domain()).fork("library"));
  }

  private static Task edited(Consumer<JsonNode> firstPart) {
    JsonNode task = Json.tree(HARD.get(0));
    firstPart.accept(task.path("parts").path(0));
    return JsonInput.convert("task", task, Task.class);
  }

  private static List<String> search(Task task, String query) {
    ObjectNode arguments = Json.object().put("query", query).put("top_k", 10);
    return IndianBanking.TOOLS
        .execute(
            BANK.environment().start(task), ToolCall.of("call", "search_knowledge_base", arguments))
        .evidence();
  }
}
