/** Generates the shop: its catalogue, its customers, its policy and its tasks. */
@NullMarked
package dev.parley.generator.domains.retail;

import org.jspecify.annotations.NullMarked;
