package dev.parley.task;

import dev.parley.value.Api;
import org.jspecify.annotations.Nullable;

/**
 * What the reference agent says to one request of the customer's script. It is not scored.
 *
 * @param ask how it asks for the details that the customer holds back
 * @param answer what it says once the request's steps are done and reported
 */
@Api
public record Reply(@Nullable String ask, @Nullable String answer) {}
