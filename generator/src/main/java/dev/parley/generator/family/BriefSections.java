package dev.parley.generator.family;

import dev.parley.generator.random.Rng;
import dev.parley.generator.text.Templates;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A rendered brief, cut at its headings. A line such as {@code == reason} or {@code == say block}
 * starts a passage, line breaks inside one are spaces, and {@code [[this|that]]} is a choice of
 * wording.
 */
final class BriefSections {
  private static final Pattern CHOICE = Pattern.compile("\\[\\[(.*?)]]");
  private static final Pattern SPACES = Pattern.compile("\\s+");
  private static final Pattern HEADING =
      Pattern.compile(
          "reason|known|unknown|instructions|rules|(say|details|tell|insist|agree|earlier|ask|explain|propose|report|answer|reply) \\S+( in \\S+)?");

  private final String template;
  private final Templates templates;
  private final Map<String, String> byHeading = new HashMap<>();

  BriefSections(String template, Templates templates, Map<String, ?> model, Rng rng) {
    this.template = template;
    this.templates = templates;
    String[] parts = ("\n" + templates.render(template, model)).split("\n==", -1);
    for (int i = 1; i < parts.length; i++) {
      String[] headingAndBody = parts[i].split("\n", 2);
      String heading = headingAndBody[0].strip();
      if (!HEADING.matcher(heading).matches()) {
        throw templates.error(
            template, "\"== " + heading + "\" is not a heading that a brief can have");
      }
      String body = headingAndBody.length < 2 ? "" : worded(headingAndBody[1], rng.fork(heading));
      if (!body.isEmpty()) {
        byHeading.merge(heading, body, (first, more) -> first + " " + more);
      }
    }
  }

  @Nullable String find(String heading) {
    return byHeading.get(heading);
  }

  String require(String heading) {
    String passage = find(heading);
    if (passage == null) {
      throw templates.error(template, "it needs a passage under \"== " + heading + "\"");
    }
    return passage;
  }

  static String worded(String body, Rng rng) {
    String chosen =
        CHOICE
            .matcher(body.replace('\n', ' '))
            .replaceAll(
                choice ->
                    Matcher.quoteReplacement(rng.pick(List.of(choice.group(1).split("\\|", -1)))));
    return SPACES.matcher(chosen).replaceAll(" ").strip();
  }
}
