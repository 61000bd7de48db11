/** Seeded chance that gives the same values on every JDK, in any order of use. */
@NullMarked
package dev.parley.generator.random;

import org.jspecify.annotations.NullMarked;
