package dev.parley.world;

/**
 * Marks a row as the agent's working memory, such as a saved search. It forks and replays with the
 * world, but is no change to the business and so never part of an end state.
 */
public interface Scratch {}
