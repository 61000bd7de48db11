package dev.parley.engine.view;

/** A value under its heading. */
record Named(String name, String value) {}
