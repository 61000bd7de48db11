package dev.parley.engine.model.http;

import java.util.concurrent.atomic.AtomicLong;

/** Limits the total size of the responses that are arriving, so that they cannot fill the heap. */
public final class ResponseMemoryLimit {
  /** Ordinary replies are smaller than this, and are not counted. */
  private static final int FREE_BYTES = 64 << 10;

  private final AtomicLong left;

  public ResponseMemoryLimit(long bytes) {
    this.left = new AtomicLong(bytes);
  }

  /** Notes that a reply has changed in size, and tells whether there is room for all of them. */
  boolean resize(long from, long to) {
    long growth = Math.max(to, FREE_BYTES) - Math.max(from, FREE_BYTES);
    return growth == 0 || left.addAndGet(-growth) >= 0 || growth < 0;
  }
}
