package dev.parley.world;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A source of a table's rows, of which only {@link #all} is called.
 *
 * @deprecated Give the rows to {@link World.Builder#addAll}.
 */
@Deprecated
public interface LazyRows<R extends Record> {
  @Nullable R find(String id);

  /** In stored order. */
  List<R> all();

  /** The rows that have this text in this JSON field, in stored order. */
  List<R> where(String field, String value);
}
