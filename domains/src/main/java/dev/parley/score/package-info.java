/** Judges a conversation by replaying it. Everything here is a pure function. */
@NullMarked
package dev.parley.score;

import org.jspecify.annotations.NullMarked;
