/** The rules of turn-taking, as a pure state machine with no clock and no input or output. */
@NullMarked
package dev.parley.engine.episode;

import org.jspecify.annotations.NullMarked;
