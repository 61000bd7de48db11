package dev.parley.transcript;

import java.util.Arrays;
import java.util.Optional;

/** The markers with which a simulated customer ends a conversation. */
public enum StopToken {
  STOP("###STOP###"),
  TRANSFER("###TRANSFER###"),
  OUT_OF_SCOPE("###OUT-OF-SCOPE###");

  private final String marker;

  StopToken(String marker) {
    this.marker = marker;
  }

  public String marker() {
    return marker;
  }

  public static Optional<StopToken> in(String text) {
    return Arrays.stream(values()).filter(token -> text.contains(token.marker)).findFirst();
  }

  /** The words that came with the markers. */
  public static String without(String text) {
    String words = text;
    for (StopToken token : values()) {
      words = words.replace(token.marker, "");
    }
    return words.strip();
  }
}
