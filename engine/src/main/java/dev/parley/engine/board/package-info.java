/** Ranks models over many runs by OpenRouter's method, and publishes the result. */
@NullMarked
package dev.parley.engine.board;

import org.jspecify.annotations.NullMarked;
