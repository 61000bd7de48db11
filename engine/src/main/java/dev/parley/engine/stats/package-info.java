/** The figures of a run, with the task as the unit of sampling. */
@NullMarked
package dev.parley.engine.stats;

import org.jspecify.annotations.NullMarked;
