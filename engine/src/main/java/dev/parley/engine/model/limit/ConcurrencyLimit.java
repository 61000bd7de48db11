package dev.parley.engine.model.limit;

/**
 * How many requests one server takes at once, learned from its refusals. Not thread-safe.
 *
 * <p>Scattered refusals change nothing. Once a third of recent requests are refused, the limit
 * drops to the number still in flight, which is what the server accepted. It then climbs in
 * doubling steps, and waits longer before climbing each time it is refused at the same level.
 */
public final class ConcurrencyLimit {
  private static final double REFUSED_SHARE_TO_CUT = 1.0 / 3;
  private static final int CUTS_BEFORE_HALVING = 4;
  private static final int MIN_WINDOW = 32;
  private static final int MAX_REST_WINDOWS = 16;
  private static final long MAX_REST_MILLIS = 30_000;

  private final int ceiling;
  private int value;
  private int step;
  private int answersThisRound;

  // Counted as requests are sent: refusals come back sooner than answers, and would look bunched.
  private double recentlySent = MIN_WINDOW / 2.0;
  private double recentlyRefused;

  private boolean cutting;
  private boolean answeredSinceCut;
  private int failedCuts;
  private int beforeCut;
  private int edge;
  private int restWindows;
  private long restAnswers;
  private long restUntil;

  public ConcurrencyLimit(int start, int ceiling) {
    this.ceiling = ceiling;
    this.value = Math.min(start, ceiling);
    this.step = value;
  }

  public int value() {
    return value;
  }

  public void sent() {
    double kept = 1 - 1.0 / window();
    recentlySent = recentlySent * kept + 1;
    recentlyRefused *= kept;
  }

  /** Notes a refusal, and tells whether refusals are common enough to cut the limit. */
  public boolean refused(int stillInFlight, long now) {
    recentlyRefused++;
    if (recentlyRefused < REFUSED_SHARE_TO_CUT * recentlySent) {
      return false;
    }
    if (!cutting) {
      cutting = true;
      beforeCut = value;
      failedCuts = 0;
      boolean sameEdge = Math.abs(stillInFlight - edge) <= Math.max(2, edge / 4);
      restWindows = sameEdge ? Math.min(MAX_REST_WINDOWS, Math.max(4, restWindows * 2)) : 0;
    }
    failedCuts += answeredSinceCut ? 1 : 0;
    // Refusals that go on after several cuts mean a limit on the rate, not on concurrency.
    boolean halve = answeredSinceCut && failedCuts > CUTS_BEFORE_HALVING;
    answeredSinceCut = false;
    value = Math.max(1, Math.min(halve ? value / 2 : value, stillInFlight));
    edge = value;
    step = 1;
    answersThisRound = 0;
    restAnswers = (long) restWindows * window();
    restUntil = now + MAX_REST_MILLIS;
    return true;
  }

  public void answered(long now) {
    answeredSinceCut = true;
    if ((restAnswers-- > 0 && now < restUntil) || ++answersThisRound < value) {
      return;
    }
    cutting = false;
    answersThisRound = 0;
    value = (int) Math.min(ceiling, (long) value + step);
    step = (int) Math.min(value, 2L * step);
  }

  /** The server refused everything for a while, which says nothing about how much it can take. */
  void reopened() {
    value = Math.max(value, beforeCut / 2);
    step = value;
    cutting = false;
    edge = 0;
    restWindows = 0;
    restAnswers = 0;
    recentlyRefused = 0;
  }

  /** Lowers the limit by one, when admitted requests only wait for the rate limit. */
  void shrink() {
    value = Math.max(1, value - 1);
    step = 1;
    answersThisRound = 0;
  }

  private int window() {
    return Math.max(MIN_WINDOW, value);
  }
}
