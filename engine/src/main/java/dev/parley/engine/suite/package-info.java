/** Runs tasks as a test suite: retries, the rules for failing, a baseline, and reports for CI. */
@NullMarked
package dev.parley.engine.suite;

import org.jspecify.annotations.NullMarked;
