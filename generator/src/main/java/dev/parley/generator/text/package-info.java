/** The tables and templates that data is drawn from, packed in the jar or supplied by the user. */
@NullMarked
package dev.parley.generator.text;

import org.jspecify.annotations.NullMarked;
