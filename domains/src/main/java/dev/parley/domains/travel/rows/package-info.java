/** The travel company's records: what it offers, to whom, and what they have booked. */
@NullMarked
package dev.parley.domains.travel.rows;

import org.jspecify.annotations.NullMarked;
