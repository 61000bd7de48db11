/** Draws the catalogue and the customers from the seed tables. */
@NullMarked
package dev.parley.generator.domains.travel.data;

import org.jspecify.annotations.NullMarked;
