package dev.parley.engine.cli;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.fleet.RedisLink;
import dev.parley.engine.run.Plan;
import dev.parley.value.BadInputException;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a run is spread over several machines. */
final class FleetOptions {
  private static final int USUAL_LEASE_SECONDS = 15;
  private static final Pattern SHARD = Pattern.compile("([1-9]\\d{0,5})/([1-9]\\d{0,5})");

  @Option(
      names = "--fleet",
      paramLabel = "URL",
      description = "Queue the conversations for workers on this Redis, such as redis://host:6379.")
  private @Nullable String url;

  @Option(
      names = "--lease",
      paramLabel = "SECONDS",
      converter = Positive.Whole.class,
      description =
          "With --fleet: how long a silent worker keeps its conversations. Default: "
              + USUAL_LEASE_SECONDS
              + ".")
  private @Nullable Integer leaseSeconds;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Run only part I of N, counted from 1. The command merge joins the parts.")
  private @Nullable String shard;

  /** Null unless this process is a fleet's coordinator. */
  @Nullable RedisLink redis(Host host) {
    if (url == null && leaseSeconds != null) {
      throw new BadInputException("--lease goes with --fleet.");
    }
    if (url != null && shard != null) {
      throw new BadInputException("Give --fleet or --shard, not both.");
    }
    return url == null ? null : new RedisLink(url, host.variables());
  }

  Duration lease() {
    return Duration.ofSeconds(requireNonNullElse(leaseSeconds, USUAL_LEASE_SECONDS));
  }

  /** The part of the plan that is this process's. */
  Plan share(Plan plan) {
    if (shard == null) {
      return plan;
    }
    Matcher part = SHARD.matcher(shard);
    if (!part.matches() || Integer.parseInt(part.group(1)) > Integer.parseInt(part.group(2))) {
      throw new BadInputException("--shard is like 1/3, 2/3 or 3/3. Parts are counted from 1.");
    }
    return plan.shard(Integer.parseInt(part.group(1)), Integer.parseInt(part.group(2)));
  }
}
