package dev.parley.engine.cli;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_FOOTER;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST;

import dev.parley.engine.report.TerminalText;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Lays out {@code --help}: commands and options under headings, with examples. */
final class HelpText {
  /** A longer list of options is split into groups. */
  private static final int SHORT_LIST = 20;

  private static final int NAME_WIDTH = 15;

  private HelpText() {}

  /** For this command and those that it already has below it. */
  static void install(CommandLine line) {
    Map<String, IHelpSectionRenderer> sections = new LinkedHashMap<>(line.getHelpSectionMap());
    sections.put(SECTION_KEY_COMMAND_LIST_HEADING, help -> "");
    sections.put(SECTION_KEY_COMMAND_LIST, HelpText::commands);
    sections.put(SECTION_KEY_OPTION_LIST, HelpText::options);
    sections.put(SECTION_KEY_FOOTER, HelpText::example);
    line.setHelpSectionMap(sections);
  }

  private static String commands(Help help) {
    if (help.commandSpec().parent() != null) {
      return "";
    }
    TerminalText text = new TerminalText();
    for (CommandGroups.Group group : CommandGroups.ALL) {
      text.gap();
      text.line(group.heading() + ":");
      for (CommandGroups.Entry entry : group.entries()) {
        Command command = entry.command().getAnnotation(Command.class);
        String name = "  " + command.name();
        text.wrapped(name + " ".repeat(NAME_WIDTH - name.length()), command.description()[0]);
        text.line(" ".repeat(NAME_WIDTH + 2) + "parley " + entry.example());
      }
    }
    return "\n" + text.text();
  }

  private static String options(Help help) {
    CommandSpec command = help.commandSpec();
    List<OptionSpec> shown = command.options().stream().filter(one -> !one.hidden()).toList();
    if (shown.size() <= SHORT_LIST) {
      return help.optionList();
    }
    StringBuilder text = new StringBuilder();
    for (OptionGroup group : OptionGroup.values()) {
      List<OptionSpec> options =
          shown.stream().filter(one -> OptionGroup.of(one).equals(Optional.of(group))).toList();
      if (!options.isEmpty()) {
        text.append(list(help, group.heading(), options));
        // A command may take only a part of a group.
        if (Arrays.stream(group.example().split(" "))
            .allMatch(word -> !word.startsWith("--") || command.findOption(word) != null)) {
          text.append("  Example: ").append(group.example()).append('\n');
        }
      }
    }
    List<OptionSpec> own = shown.stream().filter(one -> OptionGroup.of(one).isEmpty()).toList();
    return list(help, "This command", own) + text;
  }

  private static String list(Help help, String heading, List<OptionSpec> options) {
    return "\n" + heading + ":\n" + help.optionListExcludingGroups(options);
  }

  private static String example(Help help) {
    return CommandGroups.entries().stream()
        .filter(entry -> entry.command().isInstance(help.commandSpec().userObject()))
        .map(entry -> "\nExample:\n  parley " + entry.example() + "\n")
        .collect(Collectors.joining());
  }
}
