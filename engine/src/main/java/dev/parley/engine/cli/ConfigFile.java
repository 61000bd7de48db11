package dev.parley.engine.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.command.Plugins;
import dev.parley.generator.text.LineNumberedTree;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** A YAML or JSON file whose keys are a command's options, with a list of candidates. */
final class ConfigFile {
  static final String OPTION = "--config";
  private static final int FORMAT_VERSION = 1;

  /** They act before the file is read. */
  private static final Set<String> COMMAND_LINE_ONLY =
      Set.of(OPTION, Plugins.OPTION, "--candidate");

  /** Only {@code choose} has them, and {@code run} passes over them. */
  private static final Set<String> OF_CHOOSE = Set.of("margin", "json");

  private final List<GivenOption> options = new ArrayList<>();
  private final List<CandidateOptions> candidates = new ArrayList<>();

  private ConfigFile() {}

  /**
   * Reads the file, if there is one.
   *
   * @param command a spare one, on which each value is tried so that an error can name its line
   */
  static ConfigFile read(@Nullable Path file, Object command, Host host) {
    ConfigFile config = new ConfigFile();
    if (file != null) {
      config.new Reader(host.resolve(file), new CommandLine(command)).read();
    }
    return config;
  }

  /** Those at the top of the file. */
  List<GivenOption> options() {
    return options;
  }

  List<CandidateOptions> candidates() {
    return candidates;
  }

  /**
   * The options for {@code run}: those that all share, and one candidate's. An agent on the command
   * line takes the place of the file's.
   */
  List<GivenOption> forOneRun(List<GivenOption> typed, @Nullable String name) {
    boolean typedAgent = typed.stream().anyMatch(CandidateOptions::isAnchor);
    if (typedAgent && name != null) {
      throw new BadInputException("Give --candidate or an agent, not both.");
    }
    List<CandidateOptions> all = CandidateOptions.of(typed, this);
    List<CandidateOptions> meant =
        typedAgent
            ? all.subList(all.size() - 1, all.size())
            : all.stream().filter(one -> name == null || name.equals(one.name())).toList();
    if (meant.size() > 1 || (meant.isEmpty() && name != null)) {
      throw new BadInputException(
          "run plays one agent. Give --candidate with one of the file's: %s."
              .formatted(
                  all.stream().map(CandidateOptions::name).collect(Collectors.joining(", "))));
    }
    return meant.isEmpty()
        ? options
        : GivenOption.over(
            meant.get(0).options(),
            options.stream().filter(one -> !CandidateOptions.isOwn(one)).toList());
  }

  private final class Reader {
    private final Path file;
    private final LineNumberedTree tree;
    private final CommandLine command;

    Reader(Path file, CommandLine command) {
      this.file = file;
      this.tree = LineNumberedTree.read(file);
      this.command = command;
    }

    void read() {
      JsonNode top = tree.document();
      for (Map.Entry<String, JsonNode> field : fields(top)) {
        String key = key(field.getKey());
        JsonNode value = field.getValue();
        String place = tree.placeOf(top, List.of(field.getKey()));
        if (key.equals("format-version")) {
          if (!value.asText().equals(String.valueOf(FORMAT_VERSION))) {
            throw new BadInputException(
                place + ": this Parley reads format_version 1. Use a newer Parley.");
          }
        } else if (key.equals("candidates")) {
          if (!value.isArray() || !value.valueStream().allMatch(JsonNode::isObject)) {
            throw new BadInputException(
                place + ": candidates is a list, with entries such as \"- agent-llm: MODEL\".");
          }
          value.forEach(entry -> candidates.add(candidate(entry)));
        } else if (!OF_CHOOSE.contains(key) || find(key) != null) {
          options.addAll(uses(key, value, place));
        }
      }
    }

    private CandidateOptions candidate(JsonNode entry) {
      String name = null;
      List<GivenOption> own = new ArrayList<>();
      for (Map.Entry<String, JsonNode> field : fields(entry)) {
        String key = key(field.getKey());
        String place = tree.placeOf(entry, List.of(field.getKey()));
        if (key.equals("name")) {
          name = field.getValue().asText("").strip();
          if (name.isEmpty()) {
            throw new BadInputException(place + ": a name is a word or two of text.");
          }
          continue;
        }
        List<GivenOption> uses = uses(key, field.getValue(), place);
        if (!uses.stream().allMatch(CandidateOptions::isOwn)) {
          throw new BadInputException(
              "%s: %s is the same for every candidate, so it goes at the top of the file."
                  .formatted(place, key));
        }
        if (uses.size() > 1 && !uses.get(0).option().isMultiValue()) {
          throw new BadInputException(place + ": a candidate has only one " + key + ".");
        }
        own.addAll(uses);
      }
      return new CandidateOptions(name, own);
    }

    private Set<Map.Entry<String, JsonNode>> fields(JsonNode node) {
      if (!node.isObject()) {
        throw new BadInputException(
            tree.placeOf(node, List.of()) + ": expected options, such as \"split: lite\".");
      }
      Set<String> seen = new HashSet<>();
      for (Map.Entry<String, JsonNode> field : node.properties()) {
        OptionSpec option = find(key(field.getKey()));
        if (!seen.add(option == null ? key(field.getKey()) : option.longestName())) {
          throw new BadInputException(
              "%s: %s is given twice."
                  .formatted(tree.placeOf(node, List.of(field.getKey())), field.getKey()));
        }
      }
      return node.properties();
    }

    private static String key(String written) {
      return written
          .strip()
          .toLowerCase(Locale.ROOT)
          .replaceAll("[_ ]", "-")
          .replaceFirst("^-+", "");
    }

    private @Nullable OptionSpec find(String key) {
      return command.getCommandSpec().optionsMap().get("--" + key);
    }

    private List<GivenOption> uses(String key, JsonNode value, String place) {
      OptionSpec option = find(key);
      if (COMMAND_LINE_ONLY.contains("--" + key)) {
        throw new BadInputException("%s: give --%s on the command line.".formatted(place, key));
      }
      if (option == null) {
        throw new BadInputException(
            "%s: %s has no option --%s. The keys are its options, without the dashes."
                .formatted(place, command.getCommandName(), key));
      }
      if (value.isNull()) {
        return List.of();
      }
      if (option.typeInfo().isBoolean()) {
        return isOn(value, key, place) ? List.of(new GivenOption(option, null)) : List.of();
      }
      List<GivenOption> uses = new ArrayList<>();
      for (JsonNode one : value.isArray() ? value : List.of(value)) {
        GivenOption use = new GivenOption(option, text(option, one));
        try {
          command.parseArgs(use.argument());
        } catch (ParameterException e) {
          throw new BadInputException(place + ": " + e.getMessage() + ".", e);
        }
        uses.add(use);
      }
      if (uses.size() > 1 && !option.isMultiValue() && !CandidateOptions.isOwn(uses.get(0))) {
        throw new BadInputException(place + ": " + key + " takes one value, not a list.");
      }
      return uses;
    }

    private static boolean isOn(JsonNode value, String key, String place) {
      return switch (value.asText().toLowerCase(Locale.ROOT)) {
        case "true", "yes", "on" -> true;
        case "false", "no", "off" -> false;
        default -> throw new BadInputException(place + ": " + key + " is true or false.");
      };
    }

    /** A path is taken from the file's own folder, so the file works from anywhere. */
    private String text(OptionSpec option, JsonNode value) {
      String text = value.isContainerNode() ? Json.text(value) : value.asText();
      boolean path = option.paramLabel().matches("FILE.*|DIR") && !text.contains("://");
      return path ? file.resolveSibling(text).toString() : text;
    }
  }
}
