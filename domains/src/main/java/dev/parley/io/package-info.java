/** Reads the files that users supply. */
@NullMarked
package dev.parley.io;

import org.jspecify.annotations.NullMarked;
