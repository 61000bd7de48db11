/** A run on disk: written by one process as it goes, and read as a stream. */
@NullMarked
package dev.parley.engine.store;

import org.jspecify.annotations.NullMarked;
