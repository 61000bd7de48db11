package dev.parley.generator.dataset;

import static java.util.Objects.requireNonNull;

import dev.parley.generator.family.HardSplit;
import dev.parley.generator.family.Inputs;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The memory that a large dataset takes to generate, judged from its size at scale 1. Without this
 * check, Java collects garbage for many minutes before it gives up.
 *
 * @param fileBytes the expected size of the domain's files
 */
public record MemoryNeed(String domain, int scale, long fileBytes) {
  /** The rows and tasks take about as much as their files, and both are held at once. */
  private static final int LEAST = 2;

  /** The largest file is copied as it grows, and the collector needs room. */
  private static final int AMPLE = 5;

  /** Drawing tasks takes most of the time, so only a sample is drawn. */
  private static final int SAMPLE_STEP = 23;

  /**
   * Of the largest of these domains, as they are made one after another.
   *
   * @throws BadInputException if a domain's tasks would be too large to read back
   */
  public static MemoryNeed of(List<String> domains, Inputs inputs) {
    return domains.parallelStream()
        .map(domain -> of(domain, inputs))
        .max(Comparator.comparingLong(MemoryNeed::fileBytes))
        .orElseThrow();
  }

  private static MemoryNeed of(String domain, Inputs inputs) {
    Inputs small = new Inputs(inputs.seed(), 1, inputs.tables(), inputs.templates());
    Dataset sample = Datasets.generateLazily(domain, small).thinned(SAMPLE_STEP);
    Map<String, byte[]> files = sample.files();
    long hard =
        (long) SAMPLE_STEP
            * Json.pretty(sample.tasks().stream().filter(Task::isHard).toList()).length();
    long tasks =
        (long) SAMPLE_STEP * requireNonNull(files.remove(DatasetFiles.TASKS)).length - hard;
    long allHard = hard * Math.min(inputs.scale(), HardSplit.LARGEST_SCALE);
    // The tables are written twice, as JSON and as CSV, which is half the size.
    long rest = files.values().stream().mapToLong(bytes -> bytes.length).sum() * 3 / 2;
    if (tasks * inputs.scale() + allHard > Datasets.MAX_FILE_BYTES) {
      throw new BadInputException(
          "%s at --scale %s would have a tasks.json over the limit of 1.5 GiB. Its largest scale is about %s."
              .formatted(domain, inputs.scale(), (Datasets.MAX_FILE_BYTES - allHard) / tasks));
    }
    return new MemoryNeed(domain, inputs.scale(), inputs.scale() * (tasks + rest) + allHard);
  }

  public void requireWithin(long heapBytes) {
    if (heapBytes < LEAST * fileBytes) {
      long gibibytes = ((AMPLE * fileBytes) >> 30) + 1;
      throw new BadInputException(
          String.format(
              Locale.ROOT,
              "%s at --scale %d needs up to %d GiB of memory, and Java has %,d MiB. Lower --scale, or give it more: java -Xmx%dg -jar generator.jar ...",
              domain,
              scale,
              gibibytes,
              heapBytes >> 20,
              gibibytes));
    }
  }
}
