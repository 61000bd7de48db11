package dev.parley.engine.stats;

import dev.parley.value.Api;
import org.jspecify.annotations.Nullable;

/**
 * The guidelines that a run's agent had.
 *
 * @param seen the tasks that they were learned from, if the run has scored any
 * @param heldOut the others; null unless there are both kinds
 */
@Api
public record Guided(
    int rules,
    int minSupport,
    String sha256,
    Score.@Nullable Category seen,
    Score.@Nullable Category heldOut) {}
