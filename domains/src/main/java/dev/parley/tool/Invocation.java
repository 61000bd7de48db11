package dev.parley.tool;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** A tool's name with arguments for it, before either has a place in a conversation. */
public record Invocation(String name, ObjectNode arguments) {}
