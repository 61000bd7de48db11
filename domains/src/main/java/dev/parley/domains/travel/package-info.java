/** A travel concierge with eleven services, after T1-Bench. */
@NullMarked
package dev.parley.domains.travel;

import org.jspecify.annotations.NullMarked;
