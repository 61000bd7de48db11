package dev.parley.engine.view;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.store.Episode;
import dev.parley.transcript.Message;
import dev.parley.value.Json;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A search for one phrase, in any letter case and spacing, among all that a conversation's page
 * shows, but for the brief, whose standard words would match everything. It reads each episode only
 * once.
 */
final class TextSearch {
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private final String phrase;
  private final Set<IndexedEpisode> found = ConcurrentHashMap.newKeySet();
  private long searchedTo = -1;

  TextSearch(String text) {
    this.phrase = folded(text);
  }

  /** Tells which of the entries hold the phrase. */
  synchronized Predicate<IndexedEpisode> in(List<IndexedEpisode> entries, EpisodeIndex index) {
    List<IndexedEpisode> fresh = entries.stream().filter(entry -> entry.at > searchedTo).toList();
    index.visit(
        fresh,
        (entry, episode, messages) -> {
          // The stored text comes first, since making the page may replay the conversation.
          if (isIn(Stream.concat(texts(episode), messages.stream().flatMap(TextSearch::texts)))
              || isIn(texts(index.view(index.loaded(entry, episode, messages), "")))) {
            found.add(entry);
          }
        });
    searchedTo = fresh.stream().mapToLong(entry -> entry.at).max().orElse(searchedTo);
    return found::contains;
  }

  private boolean isIn(Stream<String> texts) {
    return texts.anyMatch(text -> folded(text).contains(phrase));
  }

  private static String folded(String text) {
    return SPACES.matcher(text.toLowerCase(Locale.ROOT)).replaceAll(" ");
  }

  private static Stream<String> texts(ConversationView page) {
    return Stream.of(page.reasons(), page.labels(), page.turns(), page.checklists(), page.rows())
        .flatMap(part -> texts(Json.tree(part)));
  }

  private static Stream<String> texts(JsonNode part) {
    return part.isTextual()
        ? Stream.of(part.asText())
        : part.valueStream().flatMap(TextSearch::texts);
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
                          DisplayText.arguments(call.arguments()),
                          requireNonNullElse(call.unparsed(), call.arguments().toString()))));
    }
    return Stream.of(
        message instanceof Message.Text said ? said.text() : ((Message.Result) message).content());
  }
}
