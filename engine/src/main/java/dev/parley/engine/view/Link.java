package dev.parley.engine.view;

/** Words that lead somewhere. */
record Link(String text, String href) {}
