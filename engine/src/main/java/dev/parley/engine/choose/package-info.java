/** Plays several candidates on the same tasks, and stops as soon as the answer is clear. */
@NullMarked
package dev.parley.engine.choose;

import org.jspecify.annotations.NullMarked;
