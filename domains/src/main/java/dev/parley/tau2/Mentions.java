package dev.parley.tau2;

import dev.parley.score.Tau2Verdict.Caveat;
import dev.parley.score.Tau2Verdict.Check;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The COMMUNICATE component, and the cases in which it misleads. */
final class Mentions {
  /** A number that stands alone: not part of an id, a date or a time. */
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?<![\\p{L}\\d_#]|\\d[-/:.,])\\d{1,15}+(?:,\\d{3}){0,5}+(?:\\.\\d{1,20}+)?+(?![\\d_]|[-/:]\\d)");

  private static final Pattern LIST_MARKER = Pattern.compile("(?m)^[ \\t*#]*+\\d{1,2}[.)] ");
  private static final Pattern WANTED_NUMBER =
      Pattern.compile("\\$?(\\d[\\d,]{0,20}(?:\\.\\d{1,20})?)");

  private Mentions() {}

  /** Upstream quirk: text sent along with tool calls counts, though the customer never gets it. */
  static List<String> agentTexts(List<Message> messages) {
    List<String> texts = new ArrayList<>();
    for (Message message : messages) {
      if (message.party() == Party.AGENT) {
        if (message instanceof Message.Text text) {
          texts.add(text.text());
        } else if (message instanceof Message.Calls calls && calls.aside() != null) {
          texts.add(calls.aside());
        }
      }
    }
    return texts;
  }

  /**
   * Upstream quirk: a bare substring test, with commas removed from the message only. So 4 is found
   * in 2024, and information that has a comma is never found.
   */
  static Check check(String information, List<String> said) {
    String wanted = information.toLowerCase(Locale.ROOT);
    String subject = "Information '" + information + "' ";
    for (String text : said) {
      if (!text.isBlank() && searched(text).contains(wanted)) {
        return new Check(
            information, true, subject + "communicated in the message:\n '" + text + "'");
      }
    }
    return new Check(information, false, subject + "not communicated.");
  }

  /** A caveat for each piece of information that was found only inside something else. */
  static List<Caveat> accidents(List<Check> checks, List<String> said) {
    return checks.stream()
        .map(Check::subject)
        .filter(wanted -> !standsAlone(wanted, said))
        .map(
            wanted ->
                new Caveat(
                    Caveat.Kind.ACCIDENTAL_SUBSTRING,
                    "\""
                        + wanted
                        + "\" was found only inside something else, such as a date or id."))
        .toList();
  }

  /** A caveat for each unmet check, or none unless each was said as a number spelled otherwise. */
  static List<Caveat> otherSpellings(List<Check> checks, List<String> said) {
    List<Caveat> caveats = new ArrayList<>();
    for (Check check : checks) {
      if (!check.met()) {
        Optional<String> spelling = number(check.subject()).flatMap(it -> spelling(it, said));
        if (spelling.isEmpty()) {
          return List.of();
        }
        caveats.add(
            new Caveat(
                Caveat.Kind.NUMBER_FORMAT,
                "The agent said " + spelling.get() + " for \"" + check.subject() + "\"."));
      }
    }
    return caveats;
  }

  private static boolean standsAlone(String wanted, List<String> said) {
    Optional<BigDecimal> number = number(wanted);
    // A long run of digits is an id, which is a word.
    if (number.isPresent() && number.get().precision() - number.get().scale() < 9) {
      return spelling(number.get(), said).isPresent();
    }
    String quoted = Pattern.quote(wanted.toLowerCase(Locale.ROOT));
    Pattern word = Pattern.compile("(?<![\\p{L}\\d])" + quoted + "(?![\\p{L}\\d])");
    return said.stream().anyMatch(text -> word.matcher(searched(text)).find());
  }

  /** The first number said that rounds to the wanted one. */
  private static Optional<String> spelling(BigDecimal wanted, List<String> said) {
    return said.stream()
        .flatMap(text -> NUMBER.matcher(LIST_MARKER.matcher(text).replaceAll("")).results())
        .map(match -> match.group())
        .filter(
            it -> value(it).setScale(wanted.scale(), RoundingMode.HALF_UP).compareTo(wanted) == 0)
        .findFirst();
  }

  private static Optional<BigDecimal> number(String wanted) {
    Matcher matcher = WANTED_NUMBER.matcher(wanted.strip());
    return matcher.matches() ? Optional.of(value(matcher.group(1))) : Optional.empty();
  }

  private static BigDecimal value(String numeral) {
    return new BigDecimal(numeral.replace(",", ""));
  }

  private static String searched(String text) {
    return text.toLowerCase(Locale.ROOT).replace(",", "");
  }
}
