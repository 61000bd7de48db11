/** Reads the files that users supply, and writes files whole. */
@NullMarked
package dev.parley.io;

import org.jspecify.annotations.NullMarked;
