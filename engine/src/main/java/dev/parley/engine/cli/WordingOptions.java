package dev.parley.engine.cli;

import dev.parley.engine.prompt.Wording;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The user's words in place of ours. */
final class WordingOptions {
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

  Wording load(Host host) {
    return new Wording(
        instruction == null ? null : host.resolve(instruction),
        toolDescriptions == null ? null : host.resolve(toolDescriptions),
        templateOptions.load(host));
  }
}
