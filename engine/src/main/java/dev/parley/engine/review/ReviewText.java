package dev.parley.engine.review;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.label.Label;
import dev.parley.engine.report.Formats;
import dev.parley.engine.report.TerminalText;
import dev.parley.engine.report.TextTable;
import dev.parley.engine.store.Episode;
import java.util.List;

/** The findings in logged chats, for a terminal. */
public final class ReviewText {
  private static final int SHOWN = 5;
  private static final int REASON_LENGTH = 400;

  private ReviewText() {}

  public static String of(Review review) {
    List<Episode> flagged =
        review.worstFirst().stream().filter(episode -> episode.cause() != null).toList();
    TerminalText screen = new TerminalText();
    screen.line(
        "%s, with findings in %s. They have no tasks, and so no rewards."
            .formatted(
                Formats.count(review.worstFirst().size(), "logged chat"),
                Formats.number(flagged.size())));
    if (flagged.isEmpty()) {
      return screen.text();
    }
    TextTable table = new TextTable("Worst finding", "Chats");
    for (Label label : Review.FINDINGS) {
      long chats =
          flagged.stream().filter(episode -> label.id().equals(episode.category())).count();
      if (chats > 0) {
        table.add(label.id() + ": " + label.meaning(), Formats.number(chats));
      }
    }
    screen.table(table);
    screen.gap();
    screen.line(flagged.size() > SHOWN ? "The worst " + SHOWN + ":" : "Worst first:");
    for (Episode episode : flagged.subList(0, Math.min(SHOWN, flagged.size()))) {
      screen.line("  " + episode.taskId());
      screen.wrapped("    ", Formats.shortened(requireNonNull(episode.cause()), REASON_LENGTH));
    }
    screen.gap();
    screen.line("A finding may be wrong, so read the chat before you act on it.");
    return screen.text();
  }
}
