package dev.parley.engine.view;

/** A label and its value. */
record NamedValue(String name, String value) {}
