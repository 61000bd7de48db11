/** Parley as a library: a run from a few lines of Java, as in a JUnit test. */
@NullMarked
package dev.parley.engine.library;

import org.jspecify.annotations.NullMarked;
