package dev.parley.engine.fleet;

import static dev.parley.engine.fleet.RedisLink.request;
import static java.util.Objects.requireNonNull;

import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Move;
import dev.parley.transcript.Message;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Request;
import io.vertx.redis.client.Response;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run's two streams: episodes to play, and results. Consumer groups do the leasing and the
 * redelivery. An entry is deleted only once its successor is safe, so an episode that is under way
 * is always in one stream or the other.
 */
final class WorkQueue {
  static final int BATCH = 500;

  private static final String RUNS = "parley:runs";
  private static final String GROUP = "parley";
  private static final String FIELD = "json";
  private static final String COORDINATOR = "coordinator";
  private static final Duration ABANDONED_AFTER = Duration.ofDays(7);
  private static final Duration END_KNOWN_FOR = Duration.ofHours(1);

  /** An episode to play, with the replies that it already has. */
  record Work(int slot, List<Move> moves) {}

  /** A finished episode, with the replies that are new. */
  record Done(Episode episode, List<Message> messages, List<Move> moves) {}

  /** {@code value} is empty if the entry has been deleted, or is not ours. */
  record Entry<T>(String id, Optional<T> value) {}

  private final RedisLink redis;
  private final String id;
  private final String offer;
  private final String ended;
  private final String jobs;
  private final String results;
  private String reclaimFrom = "0-0";

  WorkQueue(RedisLink redis, String id) {
    this.redis = redis;
    this.id = id;
    String prefix = "parley:{" + id + "}:";
    this.offer = prefix + "offer";
    this.ended = prefix + "ended";
    this.jobs = prefix + "jobs";
    this.results = prefix + "results";
  }

  /** Of every run that has not ended, whether or not its coordinator is there. */
  static List<WorkQueue> all(RedisLink redis) {
    return items(redis.send(Command.SMEMBERS, RUNS)).stream()
        .map(Response::toString)
        .sorted()
        .map(id -> new WorkQueue(redis, id))
        .toList();
  }

  String id() {
    return id;
  }

  // The coordinator's side.

  void create() {
    redis.send(Command.DEL, ended);
    for (String stream : List.of(results, jobs)) {
      if (count(redis.send(Command.EXISTS, stream)) == 0) {
        redis.send(Command.XGROUP, "CREATE", stream, GROUP, "0", "MKSTREAM");
      }
    }
  }

  /** Workers take new episodes only while this is repeated. */
  void announce(String json, long leaseMillis) {
    long keep = ABANDONED_AFTER.toSeconds();
    redis.send(
        List.of(
            request(Command.SET, offer, json, "PX", leaseMillis),
            request(Command.SADD, RUNS, id),
            request(Command.EXPIRE, jobs, keep),
            request(Command.EXPIRE, results, keep)));
  }

  void withdraw() {
    redis.send(Command.DEL, offer);
  }

  void end() {
    redis.send(
        List.of(
            request(Command.SET, ended, "1", "EX", END_KNOWN_FOR.toSeconds()),
            request(Command.DEL, offer, jobs, results),
            request(Command.SREM, RUNS, id)));
  }

  void add(List<Work> work) {
    redis.send(work.stream().map(one -> addition(jobs, one)).toList());
  }

  /** The slots that wait for a worker, or are with one. */
  BitSet queued() {
    BitSet slots = new BitSet();
    for (String from = "-"; ; ) {
      List<Entry<Work>> page =
          entries(redis.send(Command.XRANGE, jobs, from, "+", "COUNT", BATCH), Work.class);
      page.forEach(entry -> entry.value().ifPresent(work -> slots.set(work.slot())));
      if (page.size() < BATCH) {
        return slots;
      }
      from = "(" + page.get(BATCH - 1).id();
    }
  }

  /** Counts the jobs before the results, so that an episode moving between them is not missed. */
  long size() {
    return count(redis.send(Command.XLEN, jobs)) + resultCount();
  }

  long resultCount() {
    return count(redis.send(Command.XLEN, results));
  }

  int leased() {
    return (int) count(items(redis.send(Command.XPENDING, jobs, GROUP)).get(0));
  }

  /** Those that were read before and never acknowledged or, if there are none, new ones. */
  List<Entry<Done>> results(long waitMillis) {
    List<Entry<Done>> again = read(Done.class, COORDINATOR, BATCH, "STREAMS", results, "0");
    return again.isEmpty()
        ? read(Done.class, COORDINATOR, BATCH, "BLOCK", waitMillis, "STREAMS", results, ">")
        : again;
  }

  void acknowledgeResults(List<String> ids) {
    acknowledge(results, ids);
  }

  // A worker's side.

  /** As JSON. Empty while the coordinator is away. */
  Optional<String> offer() {
    return Optional.ofNullable(redis.send(Command.GET, offer)).map(Response::toString);
  }

  boolean hasEnded() {
    return count(redis.send(Command.EXISTS, ended)) > 0;
  }

  List<Entry<Work>> take(String worker, int most) {
    return read(Work.class, worker, most, "STREAMS", jobs, ">");
  }

  /** Takes over what another worker has been silent on for a whole lease. */
  List<Entry<Work>> reclaim(String worker, int most, long leaseMillis) {
    Response answer =
        requireNonNull(
            redis.send(
                Command.XAUTOCLAIM, jobs, GROUP, worker, leaseMillis, reclaimFrom, "COUNT", most));
    reclaimFrom = answer.get(0).toString();
    return entries(answer.get(1), Work.class);
  }

  /** Sets how long these entries count as idle: 0 renews their leases, and more gives them up. */
  void setIdle(String worker, List<String> ids, long millis) {
    if (!ids.isEmpty()) {
      redis.send(
          Command.XCLAIM,
          Stream.of(List.of(jobs, GROUP, worker, 0), ids, List.of("IDLE", millis, "JUSTID"))
              .flatMap(List::stream)
              .toArray());
    }
  }

  /** False if the stream is gone, as when Redis has restarted empty. */
  boolean deliver(List<Done> done) {
    return redis.send(done.stream().map(one -> addition(results, one)).toList()).stream()
        .allMatch(Objects::nonNull);
  }

  void acknowledgeJobs(List<String> ids) {
    acknowledge(jobs, ids);
  }

  private void acknowledge(String stream, List<String> ids) {
    if (!ids.isEmpty()) {
      // Deleted first: an entry that is acknowledged and still there would never be delivered
      // again.
      redis.send(
          List.of(
              request(Command.XDEL, Stream.concat(Stream.of(stream), ids.stream()).toArray()),
              request(
                  Command.XACK, Stream.concat(Stream.of(stream, GROUP), ids.stream()).toArray())));
    }
  }

  /** Never creates the stream, because a stream created here would have no consumer group. */
  private static Request addition(String stream, Record value) {
    return request(Command.XADD, stream, "NOMKSTREAM", "*", FIELD, Json.text(value));
  }

  private <T> List<Entry<T>> read(Class<T> type, String consumer, int most, Object... from) {
    Object[] arguments =
        Stream.concat(Stream.of("GROUP", GROUP, consumer, "COUNT", most), Stream.of(from))
            .toArray();
    return items(redis.send(Command.XREADGROUP, arguments)).stream()
        .flatMap(stream -> entries(stream.get(1), type).stream())
        .toList();
  }

  private static <T> List<Entry<T>> entries(@Nullable Response list, Class<T> type) {
    return items(list).stream()
        .map(entry -> new Entry<>(entry.get(0).toString(), value(items(entry.get(1)), type)))
        .toList();
  }

  private static <T> Optional<T> value(List<Response> fields, Class<T> type) {
    try {
      return fields.size() < 2
          ? Optional.empty()
          : Optional.of(JsonInput.read("An entry", fields.get(1).toBytes(), type));
    } catch (BadInputException notOurs) {
      return Optional.empty();
    }
  }

  private static List<Response> items(@Nullable Response list) {
    return list == null
        ? List.of()
        : IntStream.range(0, list.size()).mapToObj(list::get).filter(Objects::nonNull).toList();
  }

  private static long count(@Nullable Response number) {
    return requireNonNull(number).toLong();
  }
}
