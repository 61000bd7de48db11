package dev.parley.score;

import dev.parley.speech.Phrases;
import dev.parley.speech.Phrases.Span;
import dev.parley.speech.Sentence.Layout;
import dev.parley.speech.Words;
import java.util.List;
import java.util.Optional;

/** What a figure is called: the refund, the fee, the amount on hold. */
final class Roles {
  /**
   * @param names its names, which stand before a figure and in a fact's description
   * @param endings what marks it straight after a figure
   */
  record Role(String name, Phrases names, Phrases endings) {}

  private static final List<Role> ROLES =
      Mention.WORDS.entries("roles").stream()
          .map(
              name ->
                  new Role(
                      name,
                      Mention.WORDS.phrases("role " + name),
                      Mention.WORDS.phrases("role " + name + " after")))
          .toList();
  private static final Phrases LINK = Mention.WORDS.phrases("link");
  private static final Phrases COPULA = Mention.WORDS.phrases("copula");
  private static final Phrases BREAK = Mention.WORDS.phrases("ends a name");

  private Roles() {}

  /** The role of a fact with this description. */
  static Optional<Role> named(String about) {
    List<String> words = Words.of(about);
    return ROLES.stream().filter(role -> role.names().foundIn(words)).findFirst();
  }

  /** Empty unless the words beside it plainly give it one. */
  static Optional<Role> of(Mention mention) {
    if (mention.sentence().layout() == Layout.ROW
        && mention.sentence().text().chars().filter(c -> c == '|').count() > 3) {
      return Optional.empty();
    }
    Optional<Role> before = before(sinceComma(mention));
    Optional<Role> after = after(mention);
    // "You paid $20 in fees" gives it two.
    return after.isPresent() && before.isPresent() && !after.equals(before)
        ? Optional.empty()
        : after.or(() -> before);
  }

  static List<String> sinceComma(Mention mention) {
    String text = mention.figure().source().substring(0, mention.figure().start());
    List<String> words = Words.of(text.substring(text.lastIndexOf(", ") + 1));
    return words.size() < mention.before().size() ? words : mention.before();
  }

  private static Optional<Role> after(Mention mention) {
    String rest = mention.figure().source().substring(mention.figure().end()).stripLeading();
    if (rest.isEmpty() || !Character.isLetter(rest.charAt(0))) {
      return Optional.empty();
    }
    int at = 0;
    while (at < mention.after().size()) {
      for (Role role : ROLES) {
        if (role.endings().startsAt(mention.after(), at)) {
          return Optional.of(role);
        }
      }
      at = LINK.startsAt(mention.after(), at) ? at + 1 : Integer.MAX_VALUE;
    }
    return Optional.empty();
  }

  /** "Refund: $20", "a refund of $20" or "the refund for your lamp is $20". */
  private static Optional<Role> before(List<String> all) {
    List<Span> breaks = BREAK.all(all);
    List<String> words =
        breaks.isEmpty() ? all : all.subList(breaks.get(breaks.size() - 1).end(), all.size());
    List<Role> named = ROLES.stream().filter(role -> role.names().foundIn(words)).toList();
    if (named.isEmpty()) {
      return Optional.empty();
    }
    List<Span> spans = named.get(0).names().all(words);
    List<String> between = words.subList(spans.get(spans.size() - 1).end(), words.size());
    boolean tied =
        between.stream().allMatch(LINK::has) || COPULA.has(between.get(between.size() - 1));
    boolean alone =
        named.stream().skip(1).allMatch(other -> isWithin(other.names().all(words), spans));
    return tied && alone ? Optional.of(named.get(0)) : Optional.empty();
  }

  /** As "balance" is within "available balance". */
  private static boolean isWithin(List<Span> inner, List<Span> outer) {
    return inner.stream()
        .allMatch(
            one ->
                outer.stream()
                    .anyMatch(span -> span.start() <= one.start() && one.end() <= span.end()));
  }
}
