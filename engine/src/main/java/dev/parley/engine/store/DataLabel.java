package dev.parley.engine.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.Api;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Which data a run used.
 *
 * @param seed the generator's, as are {@code scale} and {@code datasetVersion}
 * @param sha256 of the data's files; null if they are not at hand
 * @param ownTasks how many tasks the user wrote; null if none
 * @param bridged null unless the domain ran in the user's own τ²-bench
 */
@Api
@RecordBuilder
public record DataLabel(
    String domain,
    Origin origin,
    @Nullable Long seed,
    @Nullable Integer scale,
    @Nullable Integer datasetVersion,
    @Nullable String sha256,
    @Nullable Integer ownTasks,
    @Nullable Bridged bridged) {
  /**
   * The τ²-bench that a domain ran in.
   *
   * @param retrievalConfig null for a domain with no retrieval
   */
  public record Bridged(
      String version, @Nullable String retrievalConfig, @Nullable ObjectNode retrievalKwargs) {}

  /** Of data that Parley runs itself. */
  public DataLabel(
      String domain,
      Origin origin,
      @Nullable Long seed,
      @Nullable Integer scale,
      @Nullable Integer datasetVersion,
      @Nullable String sha256,
      @Nullable Integer ownTasks) {
    this(domain, origin, seed, scale, datasetVersion, sha256, ownTasks, null);
  }

  /** Of data with no hand-written task. */
  public DataLabel(
      String domain,
      Origin origin,
      @Nullable Long seed,
      @Nullable Integer scale,
      @Nullable Integer datasetVersion,
      @Nullable String sha256) {
    this(domain, origin, seed, scale, datasetVersion, sha256, null);
  }

  /** Who made the data. */
  public enum Origin {
    GENERATED,
    TAU2,
    /** A user's own business, in a folder with a {@code parley.yaml}. */
    FOLDER,
    /** Logged chats, which have no tasks. */
    LOGGED;

    /** Whether each task was proved, so that it has criteria and doing nothing fails it. */
    public boolean isProved() {
      return this == GENERATED;
    }

    /** Whether its verdicts say which tasks an agent passes by doing nothing. */
    public boolean hasFloor() {
      return this == TAU2;
    }
  }

  /** Whether a do-nothing floor can be worked out. A bare list of results has no tasks for it. */
  public boolean hasFloor() {
    return origin.hasFloor() && !domain.equals("unstated");
  }

  /** Whether this is the same seed's data in an earlier version than {@code other}. */
  public boolean precedes(DataLabel other) {
    return datasetVersion != null
        && other.datasetVersion != null
        && datasetVersion < other.datasetVersion
        && source().equals(other.source());
  }

  /** Such as "indian_banking, generated from seed 42". */
  public String describe() {
    return source()
        + (ownTasks == null
            ? ""
            : ", with " + ownTasks + " hand-written task" + (ownTasks == 1 ? "" : "s"));
  }

  private String source() {
    if (bridged != null) {
      return domain
          + ", in τ²-bench "
          + bridged.version()
          + (bridged.retrievalConfig() == null ? "" : " with " + bridged.retrievalConfig())
          + (bridged.retrievalKwargs() == null ? "" : " " + bridged.retrievalKwargs());
    }
    if (origin == Origin.TAU2) {
      return domain + ", τ²-bench's data";
    }
    if (origin == Origin.LOGGED) {
      return domain + ", logged chats";
    }
    if (origin == Origin.FOLDER) {
      return domain + ", your own business";
    }
    return domain
        + ", generated from seed "
        + seed
        + (scale == null || scale == 1 ? "" : " at scale " + scale);
  }
}
