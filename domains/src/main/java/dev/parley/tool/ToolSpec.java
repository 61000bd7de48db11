package dev.parley.tool;

import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * A tool as a model is shown it.
 *
 * @param parameters a JSON Schema, never changed once the spec exists
 */
public record ToolSpec(String name, String description, ObjectNode parameters) {}
