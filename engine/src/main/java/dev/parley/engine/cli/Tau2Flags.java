package dev.parley.engine.cli;

import dev.parley.value.BadInputException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** The flags of {@code tau2 run} that do nothing here. They are kept out of the help. */
final class Tau2Flags implements IModelTransformer {
  /** Flags that share an arity, and a reason for being passed over. */
  private record Group(String names, String arity, String reason) {
    List<String> flags() {
      return List.of(names.split(" ", -1));
    }
  }

  private static final String LOGS = "every reply is kept in the run's journal";
  private static final String REVIEW = "it never changes a reward";

  private static final List<Group> IGNORED =
      List.of(
          new Group(
              "--max-retries --retry-delay",
              "1",
              "each request is retried, and --auto-resume takes up a conversation that still failed"),
          new Group("--log-level --llm-log-mode", "1", LOGS),
          new Group("--verbose-logs", "0", LOGS),
          new Group(
              "--workers --provider-limit",
              "1",
              "one process runs --max-concurrency conversations, and finds each server's limit"),
          new Group(
              "--user-persona --hallucination-retries",
              "1",
              "it has no effect in τ²-bench's text mode either"),
          new Group("--auto-review", "0", REVIEW),
          new Group("--review-mode --review-model", "1", REVIEW));

  private static final List<Group> REFUSED =
      List.of(
          new Group(
              "--audio-native --audio-native-provider --audio-native-model --audio-debug --audio-taps"
                  + " --cascaded-config --speech-complexity --tick-duration --max-steps-seconds"
                  + " --pcm-sample-rate --telephony-rate --wait-to-respond-other --wait-to-respond-self"
                  + " --yield-when-interrupted --yield-when-interrupting --interruption-check-interval"
                  + " --integration-duration --silence-annotation-threshold --xml-prompt --no-xml-prompt",
              "0..1",
              "is for τ²-bench's voice mode, and Parley runs text conversations only"),
          new Group(
              "--reasoning-effort",
              "0..1",
              "is for τ²-bench's voice mode. In text, put reasoning_effort in --agent-llm-args"));

  @Override
  public CommandSpec transform(CommandSpec command) {
    for (Group group : Stream.concat(IGNORED.stream(), REFUSED.stream()).toList()) {
      for (String flag : group.flags()) {
        command.addOption(
            OptionSpec.builder(flag)
                .arity(group.arity())
                .type(group.arity().equals("0") ? boolean.class : String.class)
                .hidden(true)
                .build());
      }
    }
    return command;
  }

  /** Refuses the flags that ask for another benchmark, and notes each of the others. */
  static void review(ParseResult given, Consumer<String> notes) {
    for (Group group : REFUSED) {
      for (String flag : group.flags()) {
        if (given.hasMatchedOption(flag)) {
          throw new BadInputException(flag + " " + group.reason() + ".");
        }
      }
    }
    for (Group group : IGNORED) {
      group.flags().stream()
          .filter(given::hasMatchedOption)
          .forEach(flag -> notes.accept(flag + " is ignored: " + group.reason() + "."));
    }
  }
}
