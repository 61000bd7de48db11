/** The generator's datasets, with our own prompts, players and scoring. */
@NullMarked
package dev.parley.engine.benchmark.generated;

import org.jspecify.annotations.NullMarked;
