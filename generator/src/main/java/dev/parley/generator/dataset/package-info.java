/** A generated benchmark, in memory and as files. */
@NullMarked
package dev.parley.generator.dataset;

import org.jspecify.annotations.NullMarked;
