/** Plans each task's trip, and writes it out as a solution and a brief. */
@NullMarked
package dev.parley.generator.domains.travel.trips;

import org.jspecify.annotations.NullMarked;
