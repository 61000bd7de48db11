package dev.parley.engine.view;

/** A value under its heading. */
record NamedValue(String name, String value) {}
