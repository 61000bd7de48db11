package dev.parley.engine.view;

import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Manifest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One conversation, alone or beside another on the same task.
 *
 * @param absent why there is nothing beside it, if something was asked for
 * @param others what else it can be set beside
 */
record ConversationPage(
    List<Link> crumbs,
    Side left,
    @Nullable Side right,
    @Nullable String absent,
    boolean briefsDiffer,
    List<Link> others,
    @Nullable String previous,
    @Nullable String next) {
  private static final int TRIALS = 12;

  record Side(String run, String href, ConversationView conversation, List<Trial> trials) {}

  record Trial(int number, EpisodeStatus result, String href, boolean current) {}

  /** The list that the reader came from, and this conversation's neighbours on it. */
  record Trail(List<Link> crumbs, @Nullable String previous, @Nullable String next) {}

  /**
   * The parameters of the page's URL.
   *
   * @param filter of the list that the reader came from, which next and previous follow
   * @param beside a run's name, or empty
   * @param flipped which of a comparison's tasks next and previous follow instead, or empty
   */
  record Wanted(
      String run,
      String task,
      int trial,
      EpisodeFilter filter,
      String beside,
      int besideTrial,
      String flipped) {
    String href() {
      String href = filter.on(Links.conversation(run, task, trial));
      if (beside.isEmpty()) {
        return href;
      }
      href = Links.with(href, "beside", beside);
      href = Links.with(href, "beside_trial", Integer.toString(besideTrial));
      return Links.with(href, "flipped", flipped);
    }

    String href(String otherTask, int leftTrial, int rightTrial) {
      return new Wanted(run, otherTask, leftTrial, filter, beside, rightTrial, flipped).href();
    }

    String besideHref(String other) {
      return new Wanted(run, task, trial, filter, other, trial, "").href();
    }
  }

  static ConversationPage of(RunStorage storage, Comparisons comparisons, Wanted wanted) {
    String task = wanted.task;
    WatchedRun run = storage.named(wanted.run);
    EpisodeIndex index = storage.index(run);
    IndexedEpisode entry =
        index.trialsOf(task).stream()
            .filter(one -> one.trial == wanted.trial)
            .findFirst()
            .orElseThrow(
                () ->
                    HttpError.notFound(
                        "%s has no finished trial %s of %s."
                            .formatted(wanted.run, wanted.trial, task)));
    EpisodeIndex other =
        wanted.beside.isEmpty() ? null : storage.index(storage.named(wanted.beside));
    IndexedEpisode partner =
        other == null ? null : partner(other, entry, wanted.besideTrial).orElse(null);
    int rightTrial = partner == null ? wanted.besideTrial : partner.trial;
    Side left = side(wanted.run, index, entry, "", n -> wanted.href(task, n, rightTrial));
    Side right =
        other == null || partner == null
            ? null
            : side(wanted.beside, other, partner, "b-", n -> wanted.href(task, wanted.trial, n));
    Trail trail =
        other == null || wanted.flipped.isEmpty()
            ? trail(wanted, index, entry, other)
            : ComparisonPage.trail(storage, comparisons, wanted);
    List<Link> crumbs = new ArrayList<>(trail.crumbs);
    crumbs.add(new Link(task, left.href));
    return new ConversationPage(
        crumbs,
        left,
        right,
        other != null && right == null
            ? wanted.beside + " has no finished trial of this task to set beside this one."
            : null,
        right != null && !right.conversation.brief().equals(left.conversation.brief()),
        others(storage, run.stored().manifest().data(), wanted, left.trials.size() > 1),
        trail.previous,
        trail.next);
  }

  /** The trial that was asked for if the run has it, or else its first. Never the entry itself. */
  private static Optional<IndexedEpisode> partner(
      EpisodeIndex index, IndexedEpisode entry, int trial) {
    List<IndexedEpisode> trials =
        index.trialsOf(entry.task).stream().filter(one -> !one.equals(entry)).toList();
    return trials.stream()
        .filter(one -> one.trial == trial)
        .findFirst()
        .or(() -> trials.stream().findFirst());
  }

  private static Side side(
      String run,
      EpisodeIndex index,
      IndexedEpisode entry,
      String prefix,
      IntFunction<String> href) {
    List<IndexedEpisode> all = index.trialsOf(entry.task);
    int first = Math.max(0, Math.min(all.indexOf(entry) - TRIALS / 2, all.size() - TRIALS));
    return new Side(
        run,
        Links.conversation(run, entry.task, entry.trial),
        index.load(List.of(entry), loaded -> index.view(loaded, prefix)).get(0),
        all.stream()
            .skip(first)
            .limit(TRIALS)
            .map(one -> new Trial(one.trial, one.result, href.apply(one.trial), one.equals(entry)))
            .toList());
  }

  private static List<Link> others(
      RunStorage storage, DataLabel data, Wanted wanted, boolean hasOtherTrials) {
    List<Link> links = new ArrayList<>();
    if (!wanted.beside.isEmpty()) {
      links.add(new Link("Nothing: this one alone", wanted.besideHref("")));
    }
    if (hasOtherTrials && !wanted.beside.equals(wanted.run)) {
      links.add(new Link("Another trial of this run", wanted.besideHref(wanted.run)));
    }
    links.addAll(
        storage.readable(
            other -> {
              Manifest theirs = other.stored().manifest();
              // Task ids repeat from one seed to another, where they name different tasks.
              return Optional.of(other.name())
                  .filter(name -> !name.equals(wanted.run) && !name.equals(wanted.beside))
                  .filter(name -> theirs.data().describe().equals(data.describe()))
                  .filter(name -> theirs.taskIds().contains(wanted.task))
                  .map(name -> new Link(name, wanted.besideHref(name)));
            }));
    return links;
  }

  /** Next and previous pass over the tasks that the run beside has not played. */
  private static Trail trail(
      Wanted wanted, EpisodeIndex index, IndexedEpisode entry, @Nullable EpisodeIndex other) {
    List<IndexedEpisode> matches = index.matching(wanted.filter);
    int match = matches.indexOf(entry);
    List<IndexedEpisode> list = match < 0 ? index.entries() : matches;
    int place = list.indexOf(entry);
    String back =
        ConversationsPage.href(wanted.run, wanted.filter, Math.max(0, match) / Paging.ROWS + 1);
    IntFunction<Optional<String>> neighbour =
        step ->
            IntStream.iterate(place + step, at -> at >= 0 && at < list.size(), at -> at + step)
                .mapToObj(list::get)
                .filter(one -> other == null || partner(other, one, one.trial).isPresent())
                .findFirst()
                .map(one -> wanted.href(one.task, one.trial, one.trial));
    return new Trail(
        List.of(
            new Link(wanted.run, Links.run(wanted.run)),
            new Link("Conversations", back + "#" + EpisodeRow.idOf(entry))),
        neighbour.apply(-1).orElse(null),
        neighbour.apply(1).orElse(null));
  }
}
