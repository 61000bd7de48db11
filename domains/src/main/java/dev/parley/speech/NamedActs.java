package dev.parley.speech;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Guesses how a tool's act is spoken of from its name, for a tool that declares nothing. */
public final class NamedActs {
  private static final Pattern BREAK =
      Pattern.compile("[^\\p{L}\\d]+|(?<=[\\p{Ll}\\d])(?=\\p{Lu})");
  private static final Pattern HANDOFF =
      Pattern.compile(
          ".*\\b(hand ?(off|over)|escalat\\w+|to (an? )?(human|agent|person|operator|live))\\b.*");
  private static final Set<String> LOOKING =
      words(
          "get list find search lookup look check read fetch show view query describe retrieve"
              + " calculate compute estimate count track quote preview think");

  private static final Set<String> LOOKING_LAST = words("get list search lookup");
  private static final Pattern CHECKING_IN = Pattern.compile("check (in|out)\\b");

  /** These say nothing of what is done: "process_refund" refunds. */
  private static final Set<String> EMPTY =
      words("process handle do run perform execute manage make apply call tool api post put patch");

  private static final Set<String> FILLERS = words("a an the to for of by with from on in my id");
  private static final Map<String, String> PARTICIPLES =
      Map.of(
          "set",
          "changed",
          "edit",
          "changed",
          "pay",
          "paid",
          "reset",
          "reset",
          "buy",
          "bought",
          "hold",
          "held",
          "resend",
          "sent",
          "ship",
          "shipped",
          "transfer",
          "moved",
          "split",
          "split");

  private NamedActs() {}

  /** Whether the name is that of a tool which passes the customer to a person. */
  public static boolean isHandoff(String tool) {
    return HANDOFF.matcher(String.join(" ", wordsOf(tool))).matches();
  }

  /** Whether the name is that of a look-up, as "get_invoice" and "invoices.list" are. */
  public static boolean isLookUp(String tool) {
    List<String> words = wordsOf(tool);
    if (words.isEmpty() || CHECKING_IN.matcher(String.join(" ", words)).lookingAt()) {
      return false;
    }
    return LOOKING.contains(words.get(0))
        || (words.size() == 2
            && LOOKING_LAST.contains(words.get(1))
            && known(words.get(0)).isEmpty());
  }

  /** "refund_invoice" has refunded an invoice. Empty for a name that tells of no act. */
  public static Optional<Act> of(String tool) {
    if (isHandoff(tool)) {
      return Optional.of(handoff());
    }
    List<String> words =
        wordsOf(tool).stream().filter(word -> !FILLERS.contains(word)).distinct().toList();
    if (words.isEmpty() || isLookUp(tool)) {
      return Optional.empty();
    }
    // "order_cancel" and "cancel_order" have two verbs each, of which the plain one is the act.
    Optional<String> known =
        words.stream()
            .filter(word -> known(word).isPresent())
            .min(Comparator.comparing(word -> listed(word).filter(Verb::isPlain).isEmpty()));
    String first = words.get(0);
    boolean ownVerb = known(first).isEmpty() && !EMPTY.contains(first);
    if (known.isEmpty() && !ownVerb) {
      return Optional.empty();
    }
    String verb = known.orElse(first);
    List<String> things =
        words.stream()
            .filter(word -> !word.equals(verb) && !EMPTY.contains(word) && word.matches("\\p{L}+"))
            .map(NamedActs::singular)
            .collect(Collectors.toCollection(ArrayList::new));
    // The last word names the thing, and the reference agent uses the first of the list.
    Collections.reverse(things);
    Act act =
        Act.of(
            known(verb).orElseGet(() -> regular(verb)),
            things.isEmpty() ? "request" : String.join(", ", things));
    String others =
        Stream.concat(
                words.stream().flatMap(word -> known(word).stream()),
                ownVerb ? Stream.of(regular(first)) : Stream.empty())
            .collect(Collectors.joining(", "));
    return Optional.of(others.isEmpty() ? act : act.also(others));
  }

  /** Of a tool that passes the customer to a person. */
  public static Act handoff() {
    return Act.of("handed over", "chat, you, conversation, case, call, request, complaint, matter")
        .also("raised, reported, sent");
  }

  private static Optional<String> known(String word) {
    return Optional.ofNullable(PARTICIPLES.get(word)).or(() -> listed(word).map(Verb::name));
  }

  private static Optional<Verb> listed(String word) {
    return Verb.LISTED.stream()
        .filter(verb -> verb.bare().has(word))
        .findFirst()
        .or(() -> Verb.LISTED.stream().filter(verb -> verb.done().has(regular(word))).findFirst())
        .or(() -> Verb.LISTED.stream().filter(verb -> verb.noun().has(word)).findFirst());
  }

  private static String regular(String verb) {
    return verb.replaceFirst("(?<=[^aeiou])y$", "i").replaceFirst("e$", "") + "ed";
  }

  private static String singular(String noun) {
    return noun.replaceFirst("ies$", "y").replaceFirst("(?<=\\w\\w[^su])s$", "");
  }

  private static List<String> wordsOf(String tool) {
    return BREAK
        .splitAsStream(tool)
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }

  private static Set<String> words(String text) {
    return Set.of(text.split(" ", -1));
  }
}
