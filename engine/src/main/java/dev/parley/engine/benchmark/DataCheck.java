package dev.parley.engine.benchmark;

import dev.parley.task.Task;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a check of a benchmark's tasks found, a sentence each.
 *
 * @param notes what may be meant, and so fails nothing
 * @param ifSound the few words that say what is shown when there is no problem
 * @param limits what a sound result still leaves open
 * @param readings how each hand-written fact and term was understood
 */
public record DataCheck(
    List<String> problems,
    List<String> notes,
    String ifSound,
    List<String> limits,
    List<String> readings) {
  public DataCheck(List<String> problems, List<String> notes, String ifSound, List<String> limits) {
    this(problems, notes, ifSound, limits, List.of());
  }

  /**
   * With how the scorer reads these tasks' facts and terms, and a note on each that is in doubt.
   */
  public DataCheck reading(List<Task> own) {
    FactReadings facts = new FactReadings(own);
    List<String> all = Stream.concat(facts.doubts.stream(), notes.stream()).toList();
    return new DataCheck(problems, all, ifSound, limits, List.copyOf(facts.readings));
  }
}
