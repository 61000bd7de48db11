package dev.parley.engine.view;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.store.Episode;
import dev.parley.transcript.Message;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A search for one phrase, in any letter case, which reads each episode only once. */
final class TextSearch {
  private final String phrase;
  private final Set<IndexedEpisode> found = ConcurrentHashMap.newKeySet();
  private long searchedTo = -1;

  TextSearch(String text) {
    this.phrase = text.toLowerCase(Locale.ROOT);
  }

  /** Tells which of the entries hold the phrase. */
  synchronized Predicate<IndexedEpisode> in(List<IndexedEpisode> entries, EpisodeIndex index) {
    List<IndexedEpisode> fresh = entries.stream().filter(entry -> entry.at > searchedTo).toList();
    index.visit(
        fresh,
        (entry, episode, messages) -> {
          if (Stream.concat(texts(episode), messages.stream().flatMap(TextSearch::texts))
              .anyMatch(text -> text.toLowerCase(Locale.ROOT).contains(phrase))) {
            found.add(entry);
          }
        });
    searchedTo = fresh.stream().mapToLong(entry -> entry.at).max().orElse(searchedTo);
    return found::contains;
  }

  private static Stream<String> texts(Episode episode) {
    return Stream.concat(Stream.of(episode.taskId()), episode.reasons().stream());
  }

  private static Stream<String> texts(Message message) {
    if (message instanceof Message.Calls made) {
      return Stream.concat(
          Stream.ofNullable(made.aside()),
          made.calls().stream()
              .flatMap(
                  call ->
                      Stream.of(
                          call.name(),
                          requireNonNullElse(call.unparsed(), call.arguments().toString()))));
    }
    return Stream.of(
        message instanceof Message.Text said ? said.text() : ((Message.Result) message).content());
  }
}
