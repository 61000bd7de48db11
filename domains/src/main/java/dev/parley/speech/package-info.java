/** Reads a message as sentences and clauses, by rule and with word lists that are data. */
@NullMarked
package dev.parley.speech;

import org.jspecify.annotations.NullMarked;
