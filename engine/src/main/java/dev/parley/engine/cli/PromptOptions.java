package dev.parley.engine.cli;

import dev.parley.engine.prompt.PromptOverrides;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The user's words in place of ours. */
final class PromptOptions {
  @Option(
      names = "--agent-instruction",
      paramLabel = "FILE",
      description = "The text to put above the policy, in place of ours.")
  private @Nullable Path instruction;

  @Option(
      names = "--tool-descriptions",
      paramLabel = "FILE",
      description = "An OpenAI tools array, in place of our descriptions of the same tools.")
  private @Nullable Path toolDescriptions;

  @Mixin private TemplateOptions templateOptions;

  boolean hasInstruction() {
    return instruction != null;
  }

  boolean isForAgent() {
    return instruction != null || toolDescriptions != null;
  }

  PromptOverrides load(Host host) {
    return new PromptOverrides(
        instruction == null ? null : host.resolve(instruction),
        toolDescriptions == null ? null : host.resolve(toolDescriptions),
        templateOptions.load(host));
  }
}
