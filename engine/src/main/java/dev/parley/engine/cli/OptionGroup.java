package dev.parley.engine.cli;

import java.lang.reflect.Member;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The headings in the help of a command that has many options. An option goes by the class that
 * declares it, unless a group names it. The rest are the command's own.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
enum OptionGroup {
  TASKS(
      "Which tasks",
      "--domain travel --split lite",
      List.of(TaskOptions.class, DataOptions.class, BridgeOptions.class, PlanOptions.class)),
  AGENT(
      "The agent",
      "--agent-llm hosted_vllm/qwen --agent-llm-args '{\"api_base\":\"http://gpu:8000/v1\"}'",
      List.of(PlayerOptions.class)),
  DEPLOYED(
      "A deployed agent",
      "--agent-url http://localhost:8080/chat --agent-name support-bot",
      List.of(DeployedOptions.class)),
  PROMPTS(
      "What the agent is told",
      "--agent-instruction prompt.md",
      List.of(PromptOptions.class, TemplateOptions.class, GuidelineOptions.class)),
  CUSTOMER(
      "The customer and the judge",
      "--user-llm openai/gpt-4.1-mini",
      List.of(CustomerOptions.class, JudgeOptions.class),
      "--user"),
  RULES("The rules of a conversation", "--seed 7 --max-steps 60", List.of(RuleOptions.class)),
  SPENDING(
      "Speed and money",
      "--prices prices.csv --budget 20",
      List.of(SpendOptions.class, PriceOptions.class)),
  FLEET("Many machines", "--shard 1/3", List.of(FleetOptions.class));

  private final String heading;
  private final String example;
  private final List<Class<?>> mixins;
  private final List<String> named;

  OptionGroup(String heading, String example, List<Class<?>> mixins, String... named) {
    this.heading = heading;
    this.example = example;
    this.mixins = mixins;
    this.named = List.of(named);
  }

  static Optional<OptionGroup> of(OptionSpec option) {
    return Arrays.stream(values())
        .filter(group -> group.named.contains(option.longestName()))
        .findFirst()
        .or(
            () ->
                Arrays.stream(values())
                    .filter(
                        group ->
                            option.userObject() instanceof Member field
                                && group.mixins.contains(field.getDeclaringClass()))
                    .findFirst());
  }

  String heading() {
    return heading;
  }

  String example() {
    return example;
  }
}
