package dev.parley.engine.benchmark.remote;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;

/** Lets so many callers use a back end at once. The others wait in order, on no thread. */
public final class Turnstile {
  private final Deque<CompletableFuture<Void>> waiting = new ArrayDeque<>();
  private int free;

  public Turnstile(int places) {
    this.free = places;
  }

  public synchronized CompletableFuture<Void> enter() {
    CompletableFuture<Void> turn = new CompletableFuture<>();
    if (free > 0) {
      free--;
      turn.complete(null);
    } else {
      waiting.add(turn);
    }
    return turn;
  }

  public void leave() {
    CompletableFuture<Void> next;
    synchronized (this) {
      next = waiting.poll();
      free += next == null ? 1 : 0;
    }
    if (next != null) {
      next.complete(null);
    }
  }
}
