package dev.parley.engine.benchmark;

import java.util.List;

/**
 * What a check of a benchmark's tasks found, a sentence each.
 *
 * @param notes what may be meant, and so fails nothing
 * @param ifSound the few words that say what is shown when there is no problem
 * @param limits what a sound result still leaves open
 */
public record DataCheck(
    List<String> problems, List<String> notes, String ifSound, List<String> limits) {}
