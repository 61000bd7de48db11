package dev.parley.engine.view;

/** A link's text and address. */
record Link(String text, String href) {}
