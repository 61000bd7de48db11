package dev.parley.world;

import org.jspecify.annotations.Nullable;

/** One row before and after. A null side means that the row did not exist. */
public record RowChange(RowKey key, @Nullable Record before, @Nullable Record after) {}
