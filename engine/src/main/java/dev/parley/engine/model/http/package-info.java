/** Sends one request over a pooled connection, reads its JSON or stream, and classifies errors. */
@NullMarked
package dev.parley.engine.model.http;

import org.jspecify.annotations.NullMarked;
