package dev.parley.task;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.transcript.Party;
import dev.parley.value.Api;
import org.jspecify.annotations.Nullable;

/**
 * A call to a function of one side's environment, to set it up or to assert on it.
 *
 * @param assertValue for an assertion, the answer that meets it; true if null
 */
@Api
public record EnvCall(
    Party envType,
    String funcName,
    ObjectNode arguments,
    @Nullable Boolean assertValue,
    @Nullable String message) {}
