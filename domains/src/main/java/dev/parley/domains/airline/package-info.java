/** τ²-bench's airline: its tools as upstream runs them, and corrected for generated data. */
@NullMarked
package dev.parley.domains.airline;

import org.jspecify.annotations.NullMarked;
