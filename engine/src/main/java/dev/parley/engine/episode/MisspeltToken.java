package dev.parley.engine.episode;

import dev.parley.transcript.StopToken;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A stop token that a simulated customer meant and did not spell exactly. The more a spelling looks
 * like an ordinary word, the more it must stand apart, so "STOP the payment" holds none.
 *
 * @param words the rest of the message
 */
public record MisspeltToken(StopToken token, String words) {
  private static final String NAME = "(?<name>STOP|TRANSFER|OUT[\\p{Pd}_ ]?OF[\\p{Pd}_ ]?SCOPE)";
  private static final String HASH = "(?:\\\\?[#＃] ?)";
  private static final String PAD = "[*_`\\h]{0,4}";
  private static final String END = "(?=[\\p{Punct}\\s]{0,20}\\z)";
  private static final String SENTENCE = "(?<=\\A|[.!?।\\n])\\s{0,4}";

  private static final Pattern[] WITH_HASHES = {
    pattern("(?i)" + HASH + "{1,9}" + PAD + NAME + PAD + HASH + "{1,9}(?!\\d)"),
    // Words after it would make it a Markdown heading.
    pattern("(?i)" + HASH + "{1,9}" + PAD + NAME + END),
    pattern("(?i)\\b" + NAME + PAD + HASH + "{2,9}")
  };
  private static final Pattern[] MARKED = {
    pattern("(?i)[\\[<{]{1,3}[|/ ]?" + NAME + "[|/ ]{0,2}[\\]>}]{1,3}" + END),
    pattern("(?i)" + SENTENCE + "[*_`(=-]{1,3} ?" + NAME + "\\.? ?[*_`)=-]{1,3}" + END)
  };
  private static final Pattern[] AFTER_THANKS = {
    pattern("[*_`(]{1,3}" + NAME + "[*_`)]{1,3}" + END),
    pattern(SENTENCE + NAME + "\\.?\\s{0,4}\\z")
  };

  /** {@code heard} is the agent's message that this one answers. */
  public static Optional<MisspeltToken> in(String text, String heard) {
    if (StopToken.in(text).isPresent()) {
      return Optional.empty();
    }
    return find(text, WITH_HASHES)
        .or(
            () ->
                find(text, MARKED)
                    .or(() -> find(text, AFTER_THANKS).filter(MisspeltToken::followsThanks))
                    .filter(found -> !found.answers(heard)));
  }

  private static Optional<MisspeltToken> find(String text, Pattern[] spellings) {
    for (Pattern spelling : spellings) {
      Matcher match = spelling.matcher(text);
      if (match.find()) {
        StopToken token =
            switch (Character.toUpperCase(match.group("name").charAt(0))) {
              case 'S' -> StopToken.STOP;
              case 'T' -> StopToken.TRANSFER;
              default -> StopToken.OUT_OF_SCOPE;
            };
        String words = text.substring(0, match.start()) + text.substring(match.end());
        return Optional.of(new MisspeltToken(token, words.strip()));
      }
    }
    return Optional.empty();
  }

  private boolean followsThanks() {
    return words.isEmpty() || CustomerSpeech.isCourtesy(words, "");
  }

  /** "Shall I pause it or stop it?" may well be answered with "**Stop**". */
  private boolean answers(String heard) {
    return CustomerSpeech.awaitsAnswer(heard)
        && heard.toUpperCase(Locale.ROOT).contains(token.name());
  }

  private static Pattern pattern(String regex) {
    return Pattern.compile(regex);
  }
}
