/** The parts that travel's hard tasks are made of. Each part is about a trip of its own. */
@NullMarked
package dev.parley.generator.domains.travel.hard;

import org.jspecify.annotations.NullMarked;
