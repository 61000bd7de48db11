package dev.parley.engine.benchmark.tau2;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.episode.Protocol;
import dev.parley.engine.episode.Rules;
import dev.parley.engine.store.DataLabel;
import dev.parley.engine.store.Manifest;
import dev.parley.io.StoredFormat;
import dev.parley.tau2.RunInfo;
import java.nio.file.Path;

/**
 * What a τ²-bench results file has no place for. An export keeps it under {@code info.parley}, so
 * that generated data is never taken for τ²-bench's own when the file is read back.
 *
 * @param scoringVersion 0 if the file does not state it
 * @param agent the implementation, which in solo mode τ²-bench knows by another name
 */
record Provenance(
    int formatVersion,
    String parleyVersion,
    @JsonSetter(nulls = Nulls.AS_EMPTY) int scoringVersion,
    DataLabel data,
    String split,
    Rules rules,
    String agent) {
  private static final StoredFormat<Provenance> FORMAT = StoredFormat.of(Provenance.class, 1);

  static Provenance of(Manifest manifest) {
    return new Provenance(
        FORMAT.version(),
        manifest.parleyVersion(),
        manifest.scoringVersion(),
        manifest.data(),
        manifest.split(),
        manifest.rules(),
        manifest.agent().implementation());
  }

  /** As the file states it or, in one that τ²-bench wrote, as far as it can be known. */
  static Provenance of(Path file, RunInfo info) {
    ObjectNode stated = info.parley();
    if (stated == null) {
      return new Provenance(
          FORMAT.version(),
          "none",
          0,
          new DataLabel(
              info.environmentInfo().domainName(), DataLabel.Origin.TAU2, null, null, null, null),
          "unstated",
          new Rules(
              info.solo() ? Protocol.TAU2_SOLO : Protocol.TAU2,
              info.maxSteps(),
              info.maxErrors(),
              null,
              false),
          info.agentInfo().implementation());
    }
    return FORMAT.read(file + ", info.parley", stated);
  }
}
