package dev.parley.generator.dataset;

import dev.parley.io.StoredFormat;

/**
 * What {@code dataset.json} holds.
 *
 * @param formatVersion the layout of the files
 * @param datasetVersion the edition of the generator: one edition, seed and scale give one dataset
 */
public record DatasetInfo(
    int formatVersion, String domain, int datasetVersion, long seed, int scale, String note) {
  static final StoredFormat<DatasetInfo> FORMAT = StoredFormat.of(DatasetInfo.class, 1);
  static final String SYNTHETIC =
      "Every customer, business and record in this dataset is synthetic.";
}
