/** Proves a task: its solution passes, and each mutant of the solution fails. */
@NullMarked
package dev.parley.generator.verify;

import org.jspecify.annotations.NullMarked;
