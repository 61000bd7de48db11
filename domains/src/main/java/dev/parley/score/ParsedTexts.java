package dev.parley.score;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Keeps what a parser made of the latest texts. Safe on any thread. */
final class ParsedTexts<T> {
  /** In characters. */
  private static final int MOST_KEPT = 500_000;

  /** A short text still takes some hundreds of bytes once it is parsed. */
  private static final int OVERHEAD = 200;

  private final Function<String, T> parser;
  private final Map<String, T> parsed = new ConcurrentHashMap<>();
  private final AtomicInteger kept = new AtomicInteger();

  ParsedTexts(Function<String, T> parser) {
    this.parser = parser;
  }

  T of(String text) {
    T known = parsed.get(text);
    if (known == null) {
      if (kept.addAndGet(text.length() + OVERHEAD) > MOST_KEPT) {
        kept.set(0);
        parsed.clear();
      }
      known = parser.apply(text);
      parsed.put(text, known);
    }
    return known;
  }
}
