package dev.parley.engine.cli;

import java.util.List;

/** Every command, under its heading in the help and with an example of its use. */
final class CommandGroups {
  /** {@code example} follows the program's name. */
  record Entry(Class<?> command, String example) {}

  record Group(String heading, List<Entry> entries) {
    Group(String heading, Entry... entries) {
      this(heading, List.of(entries));
    }
  }

  static final List<Group> ALL =
      List.of(
          new Group(
              "Test an agent",
              new Entry(
                  RunCommand.class, "run --split lite --agent-llm openai/gpt-4.1 --save-to gpt"),
              new Entry(
                  ChooseCommand.class,
                  "choose --agent-llm openai/gpt-4.1 --agent-llm openai/gpt-4.1-mini"),
              new Entry(TestCommand.class, "test tasks --agent-url http://localhost:8080/chat")),
          new Group(
              "Read results",
              new Entry(ScoreCommand.class, "score gpt --causes"),
              new Entry(CompareCommand.class, "compare gpt gpt-tuned"),
              new Entry(ViewCommand.class, "view runs"),
              new Entry(RescoreCommand.class, "rescore gpt --save-to gpt-again")),
          new Group(
              "Check logged chats",
              new Entry(ImportCommand.class, "import chats.jsonl --save-to logs"),
              new Entry(
                  ToTaskCommand.class, "to-task logs chat-104 --out support/tasks/refund.yaml")),
          new Group(
              "Share results",
              new Entry(ReportCommand.class, "report gpt --out report.html"),
              new Entry(ExportCommand.class, "export gpt --format csv --out episodes.csv"),
              new Entry(LeaderboardCommand.class, "leaderboard runs/* --out board")),
          new Group(
              "Decide on a release",
              new Entry(GateCommand.class, "gate released candidate --no-regression"),
              new Entry(JudgeCommand.class, "judge gpt --judge-llm anthropic/claude-sonnet-4-5"),
              new Entry(AuditCommand.class, "audit runs/* --out audit.json")),
          new Group(
              "Improve an agent",
              new Entry(LearnCommand.class, "learn train --out rules.json"),
              new Entry(EvolveCommand.class, "evolve --agent-llm openai/gpt-4.1 --save-to study"),
              new Entry(ServeCommand.class, "serve --split train --port 8000")),
          new Group(
              "Work with domains and tasks",
              new Entry(InitCommand.class, "init acme --mcp http://localhost:9000/mcp"),
              new Entry(DomainCommand.class, "domain travel"),
              new Entry(CheckCommand.class, "check --data-dir examples/own-tasks"),
              new Entry(PlayCommand.class, "play --as customer --agent-llm openai/gpt-4.1")),
          new Group(
              "Run at scale",
              new Entry(WorkerCommand.class, "worker --fleet redis://queue:6379"),
              new Entry(MergeCommand.class, "merge part1 part2 --save-to whole"),
              new Entry(BenchCommand.class, "bench --agent-llm hosted_vllm/my-model")),
          new Group(
              "Get help",
              new Entry(HelpCommand.class, "help run"),
              new Entry(CompletionCommand.class, "completion > ~/.parley-completion")));

  private CommandGroups() {}

  static List<Entry> entries() {
    return ALL.stream().flatMap(group -> group.entries().stream()).toList();
  }
}
