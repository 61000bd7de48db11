/** Tasks in τ²-bench's schema, with Parley's procedure under extra keys. */
@NullMarked
package dev.parley.task;

import org.jspecify.annotations.NullMarked;
