package dev.parley.speech;

import dev.parley.value.Api;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a tool's act is spoken of, so that what an agent claims can be set against its calls. Verbs
 * are past participles. One that acts.txt lists brings its synonyms and its Hinglish with it.
 */
@Api
public final class Act {
  private final List<String> verbs;
  private final List<String> effects;
  private final List<String> things;
  private final Phrases thingPhrases;
  private final @Nullable Pattern when;
  private final @Nullable Pattern ids;
  private final boolean referenced;

  private Act(
      List<String> verbs,
      List<String> effects,
      List<String> things,
      @Nullable Pattern when,
      @Nullable Pattern ids,
      boolean referenced) {
    this.verbs = verbs;
    this.effects = effects;
    this.things = things;
    this.thingPhrases =
        Phrases.of(things.stream().flatMap(one -> List.of(one, one + "s").stream()).toList());
    this.when = when;
    this.ids = ids;
    this.referenced = referenced;
  }

  /**
   * For example {@code of("cancelled", "booking, class")}.
   *
   * @param verbs what a successful call has done, so that denying it is false; parted by commas
   * @param things what it has done that to, in the singular; parted by commas
   */
  public static Act of(String verbs, String things) {
    return new Act(Verb.named(split(verbs)), List.of(), split(things), null, null, false);
  }

  /** Other verbs that are fair to use of it, such as "refunded". They may also be denied. */
  public Act also(String others) {
    return new Act(verbs, Verb.named(split(others)), things, when, ids, referenced);
  }

  /** Only for a call with this value among its arguments, where a tool has several acts. */
  public Act when(String value) {
    Pattern quoted = Pattern.compile('"' + value + '"', Pattern.LITERAL | Pattern.CASE_INSENSITIVE);
    return new Act(verbs, effects, things, quoted, ids, referenced);
  }

  /** It makes a record whose id this expression finds in the result; the customer must get it. */
  public Act withReference(String expression) {
    return new Act(verbs, effects, things, when, Pattern.compile(expression), true);
  }

  /** Like {@link #withReference}, for an id that the customer does not need. */
  public Act withId(String expression) {
    return new Act(verbs, effects, things, when, Pattern.compile(expression), false);
  }

  public List<String> verbs() {
    return verbs;
  }

  public List<String> effects() {
    return effects;
  }

  public List<String> things() {
    return things;
  }

  /** Whether its first verb has one meaning only, as "cancelled" has and "changed" has not. */
  public boolean hasPlainVerb() {
    return Verb.LISTED.stream()
        .noneMatch(verb -> verb.name().equals(verbs.get(0)) && !verb.isPlain());
  }

  /** Whether the verb is one of its own or of its effects. */
  public boolean covers(String verb) {
    return verbs.contains(verb) || effects.contains(verb);
  }

  public boolean isNamedIn(List<String> words) {
    return thingPhrases.foundIn(words);
  }

  /** {@code arguments} is a call's JSON. */
  public boolean appliesTo(String arguments) {
    return when == null || when.matcher(arguments).find();
  }

  public boolean makesRecords() {
    return ids != null;
  }

  /** The ids of such records as it makes. */
  public List<String> idsIn(String text) {
    return ids == null ? List.of() : ids.matcher(text).results().map(id -> id.group()).toList();
  }

  public boolean hasReference() {
    return referenced;
  }

  private static List<String> split(String list) {
    List<String> parts = Arrays.stream(list.split(",")).map(String::strip).toList();
    if (parts.contains("")) {
      throw new IllegalArgumentException(
          "An act needs words parted by commas, not \"" + list + "\"");
    }
    return parts;
  }
}
