package dev.parley.engine.cli;

import dev.parley.generator.text.Templates;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The user's own prompts. */
final class TemplateOptions {
  @Option(
      names = "--templates",
      paramLabel = "DIR",
      description = "Files that replace the prompts with the same path in templates/.")
  private @Nullable Path folder;

  Templates load(Host host) {
    return new Templates(folder == null ? null : host.resolve(folder));
  }
}
