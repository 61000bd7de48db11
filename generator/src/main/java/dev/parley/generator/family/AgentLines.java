package dev.parley.generator.family;

import dev.parley.task.Action;
import dev.parley.task.Reply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects what a good agent says in one task, from the passages of its domain's template. */
final class AgentLines {
  private final Map<String, String> proposals = new HashMap<>();
  private final Map<String, String> reports = new HashMap<>();
  private final List<Reply> replies = new ArrayList<>();
  private final List<String> summary = new ArrayList<>();

  /** Takes the lines of the next request, whose changes are the steps with these ids. */
  void add(BriefSections passages, String label, List<String> changes) {
    String explanation = passages.find("explain " + label);
    String answer = passages.find("answer " + label);
    if (explanation != null) {
      summary.add(explanation);
    }
    for (String id : changes) {
      String proposal = passages.require("propose " + id);
      boolean explained = explanation != null && id.equals(changes.get(0));
      proposals.put(id, explained ? explanation + " " + proposal : proposal);
      reports.put(id, passages.require("report " + id));
      summary.add(reports.get(id));
    }
    if (answer != null) {
      summary.add(answer);
    }
    replies.add(
        new Reply(
            passages.find("ask " + label),
            joined(
                Stream.of(
                    changes.isEmpty() ? explanation : null,
                    answer,
                    passages.find("reply " + label)))));
  }

  Action worded(Move<?> move) {
    return move.action(proposals.get(move.id()), reports.get(move.id()));
  }

  List<Reply> replies() {
    return List.copyOf(replies);
  }

  @Nullable String summary() {
    return joined(summary.stream());
  }

  private static @Nullable String joined(Stream<@Nullable String> lines) {
    String text = lines.filter(Objects::nonNull).collect(Collectors.joining(" "));
    return text.isEmpty() ? null : text;
  }
}
