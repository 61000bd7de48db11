package dev.parley.engine.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/**
 * One use of an option, on the command line or in a config file.
 *
 * @param value null for a flag
 */
record GivenOption(OptionSpec option, @Nullable String value) {
  /** In the order in which they were typed. */
  static List<GivenOption> in(ParseResult line) {
    List<GivenOption> given = new ArrayList<>();
    Map<String, Integer> uses = new HashMap<>();
    for (OptionSpec option : line.matchedOptions()) {
      int use = uses.merge(option.longestName(), 1, Integer::sum) - 1;
      List<String> values = option.originalStringValues();
      if (option.typeInfo().isBoolean() || values.isEmpty()) {
        given.add(new GivenOption(option, null));
      } else if (option.arity().max() == 1) {
        given.add(new GivenOption(option, values.get(use)));
      } else if (use == 0) {
        values.forEach(value -> given.add(new GivenOption(option, value)));
      }
    }
    return given;
  }

  /** {@code first}, and those of {@code others} whose option it does not use. */
  static List<GivenOption> over(List<GivenOption> first, List<GivenOption> others) {
    List<GivenOption> all = new ArrayList<>(first);
    others.stream().filter(other -> !isIn(first, other.name())).forEach(all::add);
    return all;
  }

  static boolean isIn(List<GivenOption> given, String name) {
    return given.stream().anyMatch(one -> one.name().equals(name));
  }

  static String[] arguments(List<GivenOption> given) {
    return given.stream().map(GivenOption::argument).toArray(String[]::new);
  }

  String name() {
    return option.longestName();
  }

  String argument() {
    return value == null ? name() : name() + "=" + value;
  }
}
