package dev.parley.engine.model.dialect;

/**
 * The tokens that a server reports. The prompt includes the two cache counts, and the output the
 * reasoning.
 */
public record TokenCounts(long prompt, long cached, long cacheWrite, long output, long reasoning) {}
