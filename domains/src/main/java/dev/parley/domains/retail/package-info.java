/** τ²-bench's shop: its tools as upstream runs them, and corrected for generated data. */
@NullMarked
package dev.parley.domains.retail;

import org.jspecify.annotations.NullMarked;
