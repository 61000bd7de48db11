package dev.parley.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table of the base whose rows are decoded only when they are asked for. Safe on any thread. */
public interface LazyRows<R extends Record> {
  @Nullable R find(String id);

  /** In stored order. */
  List<R> all();

  /** The rows that have this text in this JSON field, in stored order. */
  List<R> where(String field, String value);
}
