/** Draws the bank's synthetic customers and all that they hold. */
@NullMarked
package dev.parley.generator.domains.banking.people;

import org.jspecify.annotations.NullMarked;
