/**
 * Paces requests: a queue and an adaptive concurrency limit for each server, backoff and deadlines.
 */
@NullMarked
package dev.parley.engine.model.limit;

import org.jspecify.annotations.NullMarked;
