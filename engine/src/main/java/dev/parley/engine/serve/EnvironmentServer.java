package dev.parley.engine.serve;

import dev.parley.engine.actor.Actor;
import dev.parley.engine.model.Models;
import dev.parley.engine.net.Binding;
import dev.parley.engine.net.EventLoops;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.Participant;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Players;
import dev.parley.engine.run.RunSpec;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.RunFolder;
import dev.parley.engine.store.RunWriter;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import io.vertx.core.Context;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The environment over HTTP and MCP: callers play the agent, and what they finish is stored as a
 * run.
 */
public final class EnvironmentServer implements AutoCloseable {
  public static final int USUAL_PORT = 7879;

  private static final int SHORTEST_TOKEN = 16;
  private static final long SWEEP_MILLIS = 10_000;

  /** Each seed in memory also keeps a few threads and open files, so more would not do. */
  private static final long MOST_SEED_BYTES = 8L << 30;

  /**
   * How much a server may hold.
   *
   * @param idle how long an episode stays open without a request
   * @param seedBytes the memory for data seeds other than the server's own
   */
  public record Limits(int openEpisodes, Duration idle, long seedBytes) {
    /** With half of the heap for seeds. */
    public Limits(int openEpisodes, Duration idle) {
      this(openEpisodes, idle, Math.min(MOST_SEED_BYTES, Runtime.getRuntime().maxMemory() / 2));
    }
  }

  /**
   * What callers may play.
   *
   * @param everySplit whether tasks outside the plan, such as the hard ones, can be asked for
   * @param otherSeeds whether the data is a seed's, so that other seeds give more like it
   */
  public record Offer(RunSpec spec, Plan plan, boolean everySplit, boolean otherSeeds) {}

  /**
   * Who may call.
   *
   * @param otherNames further names by which it is reached
   * @param token null for none, which only loopback allows
   */
  public record Access(Binding binding, List<String> otherNames, @Nullable String token) {
    public Access {
      if (token == null && !binding.isLoopback()) {
        throw new BadInputException(
            "Any address but loopback needs a token. Set PARLEY_TOKEN, as with: export PARLEY_TOKEN=$(openssl rand -hex 16)");
      }
      if (token != null && !token.matches("[!-~]{" + SHORTEST_TOKEN + ",}")) {
        throw new BadInputException(
            "The token needs "
                + SHORTEST_TOKEN
                + " or more letters, digits or signs, and no space.");
      }
    }

    @Override
    public String toString() {
      return "Access";
    }
  }

  /** The server's settings other than the plan. */
  public record Options(
      Path folder, Access access, Limits limits, Models.Options models, Budget budget) {}

  private final DataSeeds seeds;
  private final TurnRunner turnRunner;
  private final Vertx vertx = EventLoops.single();
  private final Context context = vertx.getOrCreateContext();
  private final OpenEpisodes episodes;
  private final JsonApi api;
  private final String address;
  private volatile boolean storageFailed;

  /** Returns once it listens. */
  public EnvironmentServer(Offer offer, Options options) {
    Plan plan = offer.plan();
    Access access = options.access();
    requireUnused(options.folder());
    RunWriter.check(options.folder(), plan.manifest(), false);
    TaskSampler sampler =
        new TaskSampler(plan, offer.everySplit() ? plan.data().tasks() : List.of());
    EpisodeRecorder.Shared recording =
        new EpisodeRecorder.Shared(
            plan.manifest(), sampler.ids(), cause -> notStored(cause, options.models().notices()));
    turnRunner = new TurnRunner(plan, Party.AGENT, options.models(), options.budget());
    seeds =
        new DataSeeds(context, offer, recording, options.folder(), options.limits().seedBytes());
    episodes = new OpenEpisodes(context, turnRunner, options.limits(), options.models().delays());
    api = new JsonApi(vertx, access.binding().hosts(access.otherNames()), access.token());
    new EnvironmentRoutes(context, episodes, sampler, seeds).mount(api);
    try {
      address = access.binding().listen(vertx, USUAL_PORT, api);
    } catch (BadInputException e) {
      close();
      throw e;
    }
    vertx.setPeriodic(SWEEP_MILLIS, timer -> episodes.expireIdle());
  }

  /** The folder that holds a run for each data seed but the server's own. */
  public static Path otherRuns(Path folder) {
    return folder.resolve("seeds");
  }

  public static void requireUnused(Path folder) {
    if (RunFolder.isAt(folder) || Files.exists(otherRuns(folder))) {
      throw new BadInputException(folder + " already holds a run. Choose another --save-to.");
    }
  }

  private void notStored(Throwable cause, Consumer<String> notices) {
    storageFailed = true;
    notices.accept(
        cause.getMessage()
            + " That run takes no more episodes, and callers get not_stored. Put this right, and start the server again.");
  }

  /** Whether something could not be written to a run, as on a full disk. */
  public boolean hasStorageFailed() {
    return storageFailed;
  }

  /** The agent of a served run, under the name that the run is to record. */
  public static Players.Outside callers(String name) {
    return (benchmark, overrides) ->
        new Participant(overrides.handedTo(Role.outside("served", name, "")), Actor.absent(), null);
  }

  public String address() {
    return address;
  }

  /** Such as {@code GET /v1/tasks}. */
  public List<String> routes() {
    return api.routes();
  }

  /** Episodes that are still open are dropped, and counted as abandoned. */
  @Override
  public void close() {
    Promise<Void> dropped = Promise.promise();
    context.runOnContext(
        nothing -> {
          episodes.abandonAll();
          dropped.complete();
        });
    dropped.future().eventually(vertx::close).await();
    turnRunner.close();
    seeds.close();
  }
}
