/** τ²-bench's own data, with its rules, prompts, reward and results files. */
@NullMarked
package dev.parley.engine.benchmark.tau2;

import org.jspecify.annotations.NullMarked;
