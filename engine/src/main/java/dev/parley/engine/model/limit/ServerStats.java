package dev.parley.engine.model.limit;

/**
 * How one server (scheme, host and port) has behaved so far.
 *
 * @param requests every attempt, retries included
 * @param refused attempts turned away as too many
 * @param failed attempts that went wrong in any other way
 * @param limit how many requests may be in flight now
 * @param p50Millis the median latency of answered attempts
 */
public record ServerStats(
    String origin,
    long requests,
    long refused,
    long failed,
    int inFlight,
    int peakInFlight,
    int limit,
    long p50Millis,
    long p90Millis,
    long p99Millis,
    long maxMillis) {}
