/** The verticles that carry conversations. The rules live in plain classes elsewhere. */
@NullMarked
package dev.parley.engine.actor;

import org.jspecify.annotations.NullMarked;
