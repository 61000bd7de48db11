package dev.parley.speech;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * One verb of acts.txt with its synonyms, or one that only a tool declares.
 *
 * @param done "cancelled"
 * @param bare "cancel"
 * @param noun "cancellation"
 * @param shown the words by which a record shows that it was done
 * @param before the state that it ends: "active"
 */
public record Verb(
    String name, Phrases done, Phrases bare, Phrases noun, Phrases shown, Phrases before) {
  private static final Vocabulary ACTS = Vocabulary.load("acts");
  private static final List<String> MARKS = List.of("to ", "the ", "as ", "still ");
  private static final List<String> PLAIN = ACTS.entries("plain verbs");
  private static final List<String> OF_STATE = ACTS.entries("verbs of state");
  private static final List<String> OF_MAKING = ACTS.entries("verbs of making");
  private static final List<String> OF_REDRESS = ACTS.entries("verbs of redress");
  private static final List<String> OF_DRAFTING = ACTS.entries("verbs of drafting");
  private static final List<String> OF_GRANTING = ACTS.entries("verbs of granting");
  static final List<Verb> LISTED =
      ACTS.entries("verbs").stream().map(name -> of(name, ACTS.entries(name))).toList();

  static Verb of(String name, List<String> entries) {
    List<String> done =
        entries.stream().filter(one -> MARKS.stream().noneMatch(one::startsWith)).toList();
    return new Verb(
        name,
        Phrases.of(done),
        Phrases.of(after("to ", entries).toList()),
        Phrases.of(after("the ", entries).toList()),
        Phrases.of(Stream.concat(done.stream(), after("as ", entries)).toList()),
        Phrases.of(after("still ", entries).toList()));
  }

  /** Each word as the name of the listed verb that has it, or else as it is. */
  static List<String> named(List<String> participles) {
    return participles.stream()
        .map(
            word ->
                LISTED.stream()
                    .filter(verb -> verb.done.has(word))
                    .map(Verb::name)
                    .findFirst()
                    .orElse(word.toLowerCase(Locale.ROOT)))
        .toList();
  }

  /** Whether it has no everyday sense beside the act. A tool's own verb is taken to have none. */
  public boolean isPlain() {
    return PLAIN.contains(name) || !LISTED.contains(this);
  }

  public boolean tellsAState() {
    return isPlain() || OF_STATE.contains(name);
  }

  public boolean makes() {
    return OF_MAKING.contains(name);
  }

  public boolean drafts() {
    return OF_DRAFTING.contains(name);
  }

  public boolean grants() {
    return OF_GRANTING.contains(name);
  }

  public boolean isRedress() {
    return OF_REDRESS.contains(name);
  }

  private static Stream<String> after(String mark, List<String> entries) {
    return entries.stream()
        .filter(one -> one.startsWith(mark))
        .map(one -> one.substring(mark.length()));
  }
}
