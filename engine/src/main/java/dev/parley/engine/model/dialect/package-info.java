/** Writes requests and reads replies in Chat Completions, Messages and Responses. */
@NullMarked
package dev.parley.engine.model.dialect;

import org.jspecify.annotations.NullMarked;
