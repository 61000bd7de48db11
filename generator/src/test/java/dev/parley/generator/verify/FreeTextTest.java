package dev.parley.generator.verify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.domain.Domain;
import dev.parley.domain.DomainEnvironment;
import dev.parley.domain.LoadedDomain;
import dev.parley.score.Environment;
import dev.parley.score.ReferenceRule;
import dev.parley.score.StrictScorer;
import dev.parley.task.Task;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import dev.parley.value.Unscored;
import dev.parley.world.Schema;
import dev.parley.world.Table;
import dev.parley.world.World;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class FreeTextTest {
  record Marked(@Unscored String words) {}

  record Plain(String words) {}

  private static <A extends Record, R extends Record> List<String> problems(
      Class<A> type, A arguments, Table<R> table, Function<A, R> row) {
    Tool<A, R> tool =
        Tool.write(
            "leave_note", "Keeps a note.", type, (db, given) -> db.put(table, row.apply(given)));
    Domain domain =
        new Domain() {
          private final Toolbox tools = new Toolbox(List.of(tool));

          @Override
          public String name() {
            return "notes";
          }

          @Override
          public Schema schema() {
            return Schema.of(table);
          }

          @Override
          public Toolbox tools(Task task, Party party) {
            return tools;
          }
        };
    String json =
        """
        {"id": "t", "user_scenario": {"instructions": "Leave one."}, "evaluation_criteria": {"communicate_info": ["note"], "actions": [
          {"action_id": "1", "name": "leave_note", "arguments": %s, "compare_args": %s, "terms": [{"about": "it", "kind": "text", "any_of": ["note"]}]}]}}
        """
            .formatted(Json.text(arguments), type == Plain.class ? "[\"words\"]" : "[]");
    Task task = JsonInput.read("task", json.getBytes(UTF_8), Task.class);
    Environment environment = new DomainEnvironment(domain, World.builder().build());
    LoadedDomain benchmark =
        (LoadedDomain)
            Proxy.newProxyInstance(
                FreeTextTest.class.getClassLoader(),
                new Class<?>[] {LoadedDomain.class},
                (proxy, method, unused) ->
                    switch (method.getName()) {
                      case "environment" -> environment;
                      case "scorer" -> new StrictScorer(environment, ReferenceRule.ALL_TABLES);
                      default -> "";
                    });
    return new Prover(benchmark).problemsOf(task);
  }

  @Test
  void freeTextMustBeUnscoredInBothTheCallAndTheRow() {
    Table<Marked> marked = Table.single("note", Marked.class);
    assertThat(problems(Marked.class, new Marked("Mind the dog"), marked, given -> given))
        .isEmpty();
    assertThat(
            problems(
                Plain.class, new Plain("Mind the dog"), marked, given -> new Marked(given.words())))
        .singleElement()
        .asString()
        .contains("Mark that argument @Unscored");
    assertThat(
            problems(
                Marked.class,
                new Marked("Mind the dog"),
                Table.single("note", Plain.class),
                given -> new Plain(given.words())))
        .singleElement()
        .asString()
        .contains("Mark the row's field");
  }
}
