/** A business's data: one shared immutable base, and a small overlay for each conversation. */
@NullMarked
package dev.parley.world;

import org.jspecify.annotations.NullMarked;
