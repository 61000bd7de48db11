package dev.parley.world;

/** A row that other data refers to is absent: a fault of the dataset, never of the agent. */
public final class MissingRowException extends RuntimeException {
  MissingRowException(RowKey key) {
    super("the database has no row " + key);
  }
}
