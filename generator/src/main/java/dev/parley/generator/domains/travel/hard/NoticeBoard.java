package dev.parley.generator.domains.travel.hard;

import dev.parley.domains.travel.rows.Notice;
import dev.parley.domains.travel.rows.TravelRules;
import dev.parley.generator.random.Rng;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes one city's notices, as chains in which each later notice names only the one before. */
final class NoticeBoard {
  /** How a closure came to hold on the days of a booking, or not to. */
  enum History {
    EXTENDED(true),
    WIDENED(true),
    WIDENED_AND_EXTENDED(true),
    REINSTATED(true),
    WITHDRAWN(false),
    SHORTENED(false),
    WIDENED_AND_SHORTENED(false),
    EXPIRED(false);

    final boolean closes;

    History(boolean closes) {
      this.closes = closes;
    }

    boolean widens() {
      return this == WIDENED || this == WIDENED_AND_EXTENDED || this == WIDENED_AND_SHORTENED;
    }

    boolean firstEndsEarly() {
      return this == EXTENDED || this == WIDENED_AND_EXTENDED || this == EXPIRED;
    }

    /** Those in which a closure only seems to hold. */
    static List<History> lifted() {
      return List.of(WITHDRAWN, SHORTENED, WIDENED_AND_SHORTENED);
    }

    static List<History> closing() {
      return Stream.of(values()).filter(one -> one.closes).toList();
    }
  }

  /**
   * A notice before it is worded.
   *
   * @param earlier the number of the notice that it amends, if it does
   */
  public record Draft(
      String kind,
      String number,
      LocalDate issued,
      String subject,
      LocalDate from,
      LocalDate until,
      String earlier) {}

  private final Traveller who;
  private final Rng rng;
  private final LocalDate first;
  private final LocalDate last;
  private final List<Draft> drafts = new ArrayList<>();
  private final Set<String> numbers = new HashSet<>();

  /** The booking in question is from {@code first} to {@code last}. */
  NoticeBoard(Traveller who, LocalDate first, LocalDate last, Rng rng) {
    this.who = who;
    this.first = first;
    this.last = last;
    this.rng = rng;
  }

  /** {@code other} is what a notice that is later widened was first about. */
  void add(History history, String subject, String other) {
    LocalDate from = first.minusDays(rng.between(8, 11));
    LocalDate before = first.minusDays(rng.between(2, 6));
    LocalDate after = last.plusDays(rng.between(2, 12));
    Draft closure =
        new Draft(
            "closure",
            number(),
            who.rules.today().minusDays(rng.between(25, 60)),
            history.widens() ? other : subject,
            from,
            history.firstEndsEarly() ? before : after,
            "");
    drafts.add(closure);
    if (history.widens()) {
      amend(closure, "widening", subject, after);
    }
    switch (history) {
      case EXTENDED, WIDENED_AND_EXTENDED -> amend(closure, "new_end", subject, after);
      case SHORTENED, WIDENED_AND_SHORTENED -> amend(closure, "new_end", subject, before);
      case WITHDRAWN -> amend(closure, "withdrawal", subject, after);
      case REINSTATED ->
          amend(amend(closure, "withdrawal", subject, after), "retraction", subject, after);
      case WIDENED, EXPIRED -> {}
    }
  }

  /** A notice that rules nothing out. */
  void addNews(String subject) {
    drafts.add(
        new Draft(
            "news",
            number(),
            who.rules.today().minusDays(rng.between(1, 60)),
            subject,
            first,
            last,
            ""));
  }

  /** Gives the task the notices. */
  void post(String city) {
    List<String> texts =
        who.templates
            .render("travel/hard/notices.ftl", Map.of("drafts", drafts, "city", city))
            .lines()
            .toList();
    who.scenario.given(
        TravelRules.TABLE,
        who.rules.withNotices(
            IntStream.range(0, drafts.size())
                .mapToObj(
                    i -> new Notice(drafts.get(i).number(), drafts.get(i).issued(), texts.get(i)))
                .sorted(Comparator.comparing(Notice::number))
                .toList()));
  }

  private Draft amend(Draft earlier, String kind, String subject, LocalDate until) {
    Draft later =
        new Draft(
            kind,
            number(),
            earlier.issued().plusDays(rng.between(3, 12)),
            subject,
            earlier.from(),
            until,
            earlier.number());
    drafts.add(later);
    return later;
  }

  private String number() {
    return Stream.generate(() -> "N" + rng.digits(4))
        .filter(numbers::add)
        .findFirst()
        .orElseThrow();
  }
}
