package dev.parley.engine.serve;

import dev.parley.engine.actor.Actor;
import dev.parley.engine.model.Models;
import dev.parley.engine.net.Binding;
import dev.parley.engine.net.EventLoops;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.run.Budget;
import dev.parley.engine.run.Participant;
import dev.parley.engine.run.Plan;
import dev.parley.engine.run.Players;
import dev.parley.engine.store.Role;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import io.vertx.core.Context;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The environment over HTTP and MCP: callers play the agent, and what they finish is stored as a
 * run.
 */
public final class EnvironmentServer implements AutoCloseable {
  public static final int USUAL_PORT = 7879;

  private static final int SHORTEST_TOKEN = 16;
  private static final long SWEEP_MILLIS = 10_000;

  /** How many episodes may be open, and for how long without a request. */
  public record Limits(int openEpisodes, Duration idle) {}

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

  private final EpisodeRecorder recorder;
  private final TurnRunner turnRunner;
  private final Vertx vertx = EventLoops.single();
  private final Context context = vertx.getOrCreateContext();
  private final OpenEpisodes episodes;
  private final JsonApi api;
  private final String address;

  /** Returns once it listens. */
  public EnvironmentServer(Plan plan, PromptOverrides overrides, Options options) {
    Access access = options.access();
    recorder = new EpisodeRecorder(plan, options.folder());
    turnRunner = new TurnRunner(plan, Party.AGENT, options.models(), options.budget());
    episodes =
        new OpenEpisodes(
            context,
            turnRunner,
            recorder,
            AgentContext.of(plan.data(), overrides),
            options.limits(),
            options.models().delays());
    api = new JsonApi(vertx, access.binding().hosts(access.otherNames()), access.token());
    new EnvironmentRoutes(episodes, new TaskSampler(plan)).mount(api);
    try {
      address = access.binding().listen(vertx, USUAL_PORT, api);
    } catch (BadInputException e) {
      close();
      throw e;
    }
    vertx.setPeriodic(SWEEP_MILLIS, timer -> episodes.expireIdle());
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
    recorder.close();
  }
}
