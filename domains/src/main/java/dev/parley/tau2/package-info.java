/** Runs and scores τ²-bench 1.0.1's own data by its rules, and reads and writes its results. */
@NullMarked
package dev.parley.tau2;

import org.jspecify.annotations.NullMarked;
