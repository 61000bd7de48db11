package dev.parley.tool;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Api;

/** A tool's name with arguments for it, before either has a place in a conversation. */
@Api
public record Invocation(String name, ObjectNode arguments) {}
