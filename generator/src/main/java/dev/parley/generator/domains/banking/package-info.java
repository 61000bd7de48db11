/** Generates the Indian bank: its figures, articles, policy and families of tasks. */
@NullMarked
package dev.parley.generator.domains.banking;

import org.jspecify.annotations.NullMarked;
