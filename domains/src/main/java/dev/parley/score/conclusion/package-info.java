/** Reads whether a sentence gives a task's conclusion, and which way round. */
@NullMarked
package dev.parley.score.conclusion;

import org.jspecify.annotations.NullMarked;
