/** Proves a task: its solution passes, and each way of spoiling the solution fails. */
@NullMarked
package dev.parley.generator.verify;

import org.jspecify.annotations.NullMarked;
