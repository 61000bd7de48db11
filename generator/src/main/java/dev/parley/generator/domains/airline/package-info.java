/** Generates the airline: its timetable, its travellers, its policy and its tasks. */
@NullMarked
package dev.parley.generator.domains.airline;

import org.jspecify.annotations.NullMarked;
