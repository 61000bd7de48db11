package dev.parley.score;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.score.Deeds.Deed;
import dev.parley.speech.ClaimReader;
import dev.parley.speech.Cues;
import dev.parley.speech.Mood;
import dev.parley.speech.Phrases;
import dev.parley.speech.Sentence;
import dev.parley.speech.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a record that is said to be in a state which its latest status rules out. */
final class Statuses {
  private record State(Phrases said, Phrases ruledOutBy) {}

  private static final List<State> STATES =
      Particulars.WORDS.entries("states").stream()
          .map(
              name ->
                  new State(
                      Particulars.WORDS.phrases("said " + name),
                      Particulars.WORDS.phrases("not " + name)))
          .toList();
  private static final Phrases SUBORDINATE = ClaimReader.WORDS.phrases("subordinate", "wish");

  /** How many words may stand between an id and what is said of it. */
  private static final int REACH = 2;

  private Statuses() {}

  static Ruling judge(Sentence sentence, Deeds deeds) {
    List<String> words = sentence.words();
    for (State state : STATES) {
      for (Phrases.Span said : state.said().all(words)) {
        List<String> before = words.subList(0, said.start());
        if (!Cues.in(words.subList(0, Math.min(words.size(), said.end() + 1))).isEmpty()
            || SUBORDINATE.foundIn(before)
            || sentence.is(Mood.CONDITIONAL)
            || !sentence.clauses().get(0).inherited().isEmpty()) {
          continue;
        }
        Optional<String> status =
            before.stream()
                .skip(Math.max(0, before.size() - REACH))
                .map(deeds::idsOf)
                .filter(ids -> ids.size() == 1)
                .flatMap(ids -> latest(ids.get(0), deeds).stream())
                .filter(one -> state.ruledOutBy().startsAt(Words.of(one), 0))
                .findFirst();
        if (status.isPresent()) {
          return Ruling.untrue("its record shows it as " + status.get());
        }
      }
    }
    return Ruling.FAIR;
  }

  /** Empty if a change, whose result need not give a status, has touched it since. */
  private static Optional<String> latest(String id, Deeds deeds) {
    Optional<String> status = Optional.empty();
    for (Deed call : deeds.calls()) {
      Optional<String> shown = statuses(call.json(), id).findFirst();
      boolean onlyAsked = call.acts.stream().anyMatch(act -> act.verbs().get(0).equals("raised"));
      if (shown.isPresent() || (call.isChange() && !onlyAsked && call.mentions(id))) {
        status = shown;
      } else if (status.isEmpty()
          && call.isChange()
          && call.arguments().toLowerCase(Locale.ROOT).contains(id)) {
        status = Optional.of("requested, and not yet done");
      }
    }
    return status;
  }

  /** A record's first id is its own. The others are those of its owner or its subject. */
  private static Stream<String> statuses(JsonNode node, String id) {
    boolean isIt =
        node.path("status").isTextual()
            && node.properties().stream()
                .filter(
                    field -> field.getKey().endsWith("_id") || field.getKey().equals("reference"))
                .limit(1)
                .anyMatch(field -> field.getValue().asText().toLowerCase(Locale.ROOT).endsWith(id));
    return isIt
        ? Stream.of(node.path("status").asText())
        : node.valueStream().flatMap(inner -> statuses(inner, id));
  }
}
