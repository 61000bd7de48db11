/**
 * Draws guidelines from an agent's own training runs, keeps answers out of them, and tests their
 * worth.
 */
@NullMarked
package dev.parley.engine.learn;

import org.jspecify.annotations.NullMarked;
