/** Generates the travel company's data. */
@NullMarked
package dev.parley.generator.domains.travel;

import org.jspecify.annotations.NullMarked;
