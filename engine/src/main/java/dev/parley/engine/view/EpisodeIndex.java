package dev.parley.engine.view;

import static java.util.Objects.requireNonNull;

import dev.parley.engine.judge.StoredRatings;
import dev.parley.engine.label.Labeller;
import dev.parley.engine.label.Labels;
import dev.parley.engine.review.Review;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.EpisodeLog;
import dev.parley.engine.store.StoredRun;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run's episodes by task and trial. Each line is indexed once. Labelling replays a conversation,
 * so a long backlog of it is worked off in the background. Safe on any thread.
 */
final class EpisodeIndex {
  /** The most conversations that a request waits to have labelled. */
  private static final int BATCH = 1000;

  private static final int SEARCHES = 8;
  private static final Labels NO_LABELS = new Labels(List.of(), null);

  /** One conversation in full. */
  record Loaded(
      IndexedEpisode entry, Task task, Episode episode, List<Message> messages, Labels labels) {
    /** The tool calls of both sides. An episode's own count is of the agent's alone. */
    int calls() {
      return messages.stream()
          .mapToInt(message -> message instanceof Message.Calls made ? made.calls().size() : 0)
          .sum();
    }
  }

  interface Visitor {
    void visit(IndexedEpisode entry, Episode episode, List<Message> messages);
  }

  private final StoredRun run;
  private final EpisodeLog log;
  private final Executor background;
  private final Map<String, Task> tasks = new HashMap<>();
  private final Labeller labeller;

  /** Null unless the run is of logged chats. */
  private final @Nullable Review review;

  private final Map<String, Integer> places = new HashMap<>();
  private final Map<String, String> names = new HashMap<>();
  private final Map<IndexedEpisode.Tags, IndexedEpisode.Tags> tagSets = new ConcurrentHashMap<>();
  private final NavigableMap<Long, IndexedEpisode> ordered = new TreeMap<>();
  private final Deque<IndexedEpisode> unlabelled = new ArrayDeque<>();
  private final Map<String, TextSearch> searches = new LinkedHashMap<>(SEARCHES, 1, true);
  private List<IndexedEpisode> entries = List.of();
  private boolean labelling;
  private @Nullable RuntimeException labellingFailure;

  EpisodeIndex(StoredRun run, Executor background) {
    this.run = run;
    this.log = EpisodeLog.of(run);
    this.background = background;
    this.labeller = Labeller.of(run);
    run.tasks().forEach(task -> tasks.put(task.id(), task));
    this.review = Review.of(run).orElse(null);
    if (review != null) {
      review.worstFirst().forEach(episode -> places.put(episode.taskId(), places.size()));
    }
    run.manifest().taskIds().forEach(id -> places.putIfAbsent(id, places.size()));
  }

  synchronized boolean continuesAs(StoredRun now) {
    return log.continuesAs(now)
        && (review == null || review.judges().equals(StoredRatings.names(now)));
  }

  boolean isLogged() {
    return review != null;
  }

  private Episode graded(Episode stored) {
    return review == null ? stored : review.graded(stored);
  }

  private Labels labelsOf(Episode episode, List<Message> messages) {
    Labels labels = labeller.label(episode, messages);
    return review == null ? labels : review.graded(episode.taskId(), labels);
  }

  /** Indexes what has been added, and labels it or starts to. */
  synchronized void catchUp() {
    int waiting = unlabelled.size();
    try {
      log.readNew(this::add);
    } finally {
      if (unlabelled.size() > waiting) {
        entries = List.copyOf(ordered.values());
      }
    }
    if (labellingFailure != null) {
      throw labellingFailure;
    }
    if (!labelling && !unlabelled.isEmpty()) {
      labelling = true;
      if (unlabelled.size() <= BATCH) {
        labelBatch();
      } else {
        background.execute(this::labelBatch);
      }
    }
  }

  /** Stops the labelling of an index that nobody will ask again. */
  synchronized void abandon() {
    unlabelled.clear();
  }

  /** In the order of the run's tasks, with the trials of each together. */
  synchronized List<IndexedEpisode> entries() {
    return entries;
  }

  synchronized List<IndexedEpisode> trialsOf(String task) {
    Integer place = places.get(task);
    return place == null
        ? List.of()
        : List.copyOf(ordered.subMap(key(place, 0), key(place + 1, 0)).values());
  }

  /** Whether the run has episodes still to come or to be labelled. */
  synchronized boolean isChanging() {
    return labelling || entries.size() < run.manifest().planned();
  }

  /** Those of the entries that match, in the same order. */
  List<IndexedEpisode> matching(EpisodeFilter filter) {
    List<IndexedEpisode> all = entries();
    Stream<IndexedEpisode> kept = all.stream().filter(filter::admits);
    return filter.text().isEmpty()
        ? kept.toList()
        : kept.filter(search(filter.text()).in(all, this)).toList();
  }

  /** Reads the entries in one pass, and gives what {@code use} makes of each, in their order. */
  <T> List<T> load(List<IndexedEpisode> wanted, Function<Loaded, T> use) {
    Map<IndexedEpisode, T> made = new HashMap<>();
    visit(
        wanted,
        (entry, episode, messages) -> made.put(entry, use.apply(loaded(entry, episode, messages))));
    return wanted.stream().map(entry -> requireNonNull(made.get(entry))).toList();
  }

  Loaded loaded(IndexedEpisode entry, Episode episode, List<Message> messages) {
    IndexedEpisode.Tags tags = entry.tags;
    Labels labels =
        tags != null && tags.labels().isEmpty() ? NO_LABELS : labelsOf(episode, messages);
    return new Loaded(
        entry, requireNonNull(tasks.get(episode.taskId())), episode, messages, labels);
  }

  /** The conversation as its page shows it. */
  ConversationView view(Loaded loaded, String prefix) {
    return ConversationView.of(loaded, run.manifest().agent(), prefix);
  }

  void visit(List<IndexedEpisode> wanted, Visitor visitor) {
    NavigableMap<Long, IndexedEpisode> byNumber = new TreeMap<>();
    wanted.forEach(entry -> byNumber.put(entry.at, entry));
    log.visit(
        byNumber.navigableKeySet(),
        (number, episode, messages) ->
            visitor.visit(requireNonNull(byNumber.get(number)), graded(episode), messages));
  }

  /** A later line replaces an unscored episode that was run again. */
  private void add(Episode episode, long at) {
    IndexedEpisode entry =
        new IndexedEpisode(graded(episode), at, name -> names.computeIfAbsent(name, same -> same));
    places.putIfAbsent(entry.task, places.size());
    ordered.put(key(requireNonNull(places.get(entry.task)), entry.trial), entry);
    unlabelled.add(entry);
  }

  private static long key(int place, int trial) {
    return ((long) place << Integer.SIZE) + trial;
  }

  private synchronized TextSearch search(String text) {
    TextSearch search = searches.computeIfAbsent(text, TextSearch::new);
    if (searches.size() > SEARCHES) {
      searches.remove(searches.keySet().iterator().next());
    }
    return search;
  }

  private void labelBatch() {
    try {
      visit(
          nextBatch(),
          (entry, episode, messages) ->
              entry.tags =
                  tagSets.computeIfAbsent(
                      IndexedEpisode.Tags.of(labelsOf(episode, messages)), same -> same));
      batchEnded(null);
    } catch (RuntimeException e) {
      batchEnded(e);
      throw e;
    }
  }

  private synchronized List<IndexedEpisode> nextBatch() {
    return Stream.generate(unlabelled::remove).limit(Math.min(BATCH, unlabelled.size())).toList();
  }

  /** One batch at a time goes into the queue, so that runs take turns. */
  private synchronized void batchEnded(@Nullable RuntimeException failure) {
    labellingFailure = failure;
    labelling = failure == null && !unlabelled.isEmpty();
    if (labelling) {
      background.execute(this::labelBatch);
    }
  }
}
