package dev.parley.engine.store;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** The model replies of some of a run's episodes. It keeps their offsets, and reads on demand. */
public final class Journal implements AutoCloseable {
  private final JsonLines<Move> lines;
  private final Map<Integer, long[]> offsets = new HashMap<>();
  private final long intactBytes;
  private BigDecimal spent = BigDecimal.ZERO;

  Journal(Path file, Slots slots, IntPredicate wanted) {
    lines = new JsonLines<>(file, Move.class);
    try {
      intactBytes =
          lines.forEach(
              (move, offset) -> note(slots.of(move.taskId(), move.trial()), move, offset, wanted));
    } catch (RuntimeException e) {
      lines.close();
      throw e;
    }
  }

  private void note(int slot, Move move, long offset, IntPredicate wanted) {
    spent = spent.add(move.cost());
    if (wanted.test(slot)) {
      long[] before = offsets.getOrDefault(slot, new long[0]);
      long[] now = Arrays.copyOf(before, before.length + 1);
      now[before.length] = offset;
      offsets.put(slot, now);
    }
  }

  /** The known cost of every reply in the file, in US dollars. */
  public BigDecimal spent() {
    return spent;
  }

  /** The moves of an episode's latest course. */
  public List<Move> moves(int slot) {
    List<Move> moves = new ArrayList<>();
    for (long offset : offsets.getOrDefault(slot, new long[0])) {
      Move move = lines.at(offset);
      moves.removeIf(move::supersedes);
      moves.add(move);
    }
    return moves;
  }

  long intactBytes() {
    return intactBytes;
  }

  @Override
  public void close() {
    lines.close();
  }
}
