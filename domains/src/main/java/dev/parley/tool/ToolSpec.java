package dev.parley.tool;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Api;

/**
 * A tool as a model is shown it.
 *
 * @param parameters a JSON Schema, never changed once the spec exists
 */
@Api
public record ToolSpec(String name, String description, ObjectNode parameters) {}
