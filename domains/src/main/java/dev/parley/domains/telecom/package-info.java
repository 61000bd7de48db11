/** τ²-bench's telecom: the agent works on the carrier's records and the customer on a phone. */
@NullMarked
package dev.parley.domains.telecom;

import org.jspecify.annotations.NullMarked;
