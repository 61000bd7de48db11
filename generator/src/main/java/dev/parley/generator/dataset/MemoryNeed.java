package dev.parley.generator.dataset;

import dev.parley.generator.family.Inputs;
import dev.parley.value.BadInputException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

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

  /** Of the largest of these domains, as they are made one after another. */
  public static MemoryNeed of(List<String> domains, Inputs inputs) {
    Inputs small = new Inputs(inputs.seed(), 1, inputs.tables(), inputs.templates());
    return domains.parallelStream()
        .map(domain -> new MemoryNeed(domain, inputs.scale(), inputs.scale() * size(domain, small)))
        .max(Comparator.comparingLong(MemoryNeed::fileBytes))
        .orElseThrow();
  }

  private static long size(String domain, Inputs inputs) {
    return Datasets.generate(domain, inputs).filesWithCopies().values().stream()
        .mapToLong(bytes -> bytes.length)
        .sum();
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
