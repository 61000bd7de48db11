package dev.parley.engine.view;

import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Role;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One conversation, alone or beside another on the same task.
 *
 * @param others the runs that it can be set beside
 */
record ConversationPage(
    List<Link> crumbs,
    Side left,
    @Nullable Side right,
    boolean briefsDiffer,
    List<String> others,
    @Nullable String previous,
    @Nullable String next) {
  private static final int TRIALS = 12;

  record Side(String run, String href, ConversationView conversation, List<Trial> trials) {}

  record Trial(int number, EpisodeStatus result, String href, boolean current) {}

  /**
   * The parameters of the page's URL.
   *
   * @param filter of the list that the reader came from, which next and previous follow
   * @param beside another run's name, or empty
   */
  record Wanted(
      String run, String task, int trial, EpisodeFilter filter, String beside, int besideTrial) {
    String href(String otherTask, int leftTrial, int rightTrial) {
      String href = filter.on(Links.conversation(run, otherTask, leftTrial));
      return beside.isEmpty()
          ? href
          : Links.with(
              Links.with(href, "beside", beside), "beside_trial", Integer.toString(rightTrial));
    }
  }

  static ConversationPage of(RunStorage storage, Wanted wanted) {
    String task = wanted.task;
    WatchedRun run = storage.named(wanted.run);
    EpisodeIndex index = storage.index(run);
    IndexedEpisode entry =
        trial(index, task, wanted.trial)
            .orElseThrow(
                () ->
                    HttpError.notFound(
                        "%s has no finished trial %s of %s."
                            .formatted(wanted.run, wanted.trial, task)));
    Side left = side(run, index, entry, "", n -> wanted.href(task, n, wanted.besideTrial));
    Side right = wanted.beside.isEmpty() ? null : beside(storage, wanted);
    List<IndexedEpisode> list = index.matching(wanted.filter);
    int place = list.indexOf(entry);
    if (place < 0) {
      list = index.entries();
    }
    int page = Math.max(0, place) / ConversationsPage.ROWS + 1;
    return new ConversationPage(
        List.of(
            new Link(wanted.run, Links.run(wanted.run)),
            new Link("Conversations", ConversationsPage.href(wanted.run, wanted.filter, page)),
            new Link(task, left.href)),
        left,
        right,
        right != null && !right.conversation.brief().equals(left.conversation.brief()),
        others(storage, run.stored().manifest().data(), task),
        neighbour(wanted, list, list.indexOf(entry) - 1),
        neighbour(wanted, list, list.indexOf(entry) + 1));
  }

  /** The trial that was asked for if the other run has it, or else its first. */
  private static Side beside(RunStorage storage, Wanted wanted) {
    WatchedRun run = storage.named(wanted.beside);
    EpisodeIndex index = storage.index(run);
    IndexedEpisode entry =
        trial(index, wanted.task, wanted.besideTrial)
            .or(() -> index.trialsOf(wanted.task).stream().findFirst())
            .orElseThrow(
                () ->
                    HttpError.notFound(
                        wanted.beside + " has no finished trial of " + wanted.task + "."));
    return side(run, index, entry, "b-", n -> wanted.href(wanted.task, wanted.trial, n));
  }

  private static Optional<IndexedEpisode> trial(EpisodeIndex index, String task, int trial) {
    return index.trialsOf(task).stream().filter(entry -> entry.trial == trial).findFirst();
  }

  private static Side side(
      WatchedRun run,
      EpisodeIndex index,
      IndexedEpisode entry,
      String prefix,
      IntFunction<String> href) {
    Role agent = run.stored().manifest().agent();
    List<IndexedEpisode> all = index.trialsOf(entry.task);
    int first = Math.max(0, Math.min(all.indexOf(entry) - TRIALS / 2, all.size() - TRIALS));
    return new Side(
        run.name(),
        Links.conversation(run.name(), entry.task, entry.trial),
        index.load(List.of(entry), loaded -> ConversationView.of(loaded, agent, prefix)).get(0),
        all.stream()
            .skip(first)
            .limit(TRIALS)
            .map(one -> new Trial(one.trial, one.result, href.apply(one.trial), one.equals(entry)))
            .toList());
  }

  /** Task ids repeat from one seed to another, where they name different tasks. */
  private static List<String> others(RunStorage storage, DataLabel data, String task) {
    return storage.readable(
        other -> {
          Manifest theirs = other.stored().manifest();
          return Optional.of(other.name())
              .filter(
                  name ->
                      theirs.data().describe().equals(data.describe())
                          && theirs.taskIds().contains(task));
        });
  }

  private static @Nullable String neighbour(Wanted wanted, List<IndexedEpisode> list, int place) {
    if (place < 0 || place >= list.size()) {
      return null;
    }
    IndexedEpisode entry = list.get(place);
    return wanted.href(entry.task, entry.trial, entry.trial);
  }
}
