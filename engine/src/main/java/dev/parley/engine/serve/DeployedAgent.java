package dev.parley.engine.serve;

import dev.parley.domains.banking.rows.Session;
import dev.parley.engine.actor.Actor;
import dev.parley.engine.actor.Job;
import dev.parley.engine.benchmark.Backend;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.ModelClient;
import dev.parley.engine.net.Binding;
import dev.parley.engine.net.EventLoops;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.run.Participant;
import dev.parley.engine.run.Players;
import dev.parley.engine.store.Role;
import dev.parley.task.Task;
import dev.parley.value.BadInputException;
import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An agent behind a URL. Each customer message is posted to it. Its tool calls come to an MCP
 * server that runs here for as long as the run does, or are in its answers.
 */
public final class DeployedAgent implements Players.Outside, AutoCloseable {
  /** The default concurrency. A deployed agent has no way to report its capacity. */
  private static final int USUAL_CONCURRENCY = 16;

  /**
   * Where its tools are served.
   *
   * @param publicUrl how the agent reaches {@code binding}, if not by its own address
   * @param fixed whether the user chose the port, so that the agent may have been set up with it
   * @param key what a caller of the fixed address must bear; null for none
   */
  public record ToolAddress(
      Binding binding, @Nullable String publicUrl, boolean fixed, @Nullable String key) {
    public static final String KEY_VARIABLE = "PARLEY_MCP_KEY";

    /** Any free port on loopback. */
    public static ToolAddress local() {
      return new ToolAddress(Binding.local(), null, false, null);
    }

    /** Unlike a conversation's own address, the fixed one can be guessed. */
    private boolean lacksKey() {
      return key == null && (!binding.isLoopback() || publicUrl != null);
    }
  }

  private final DeployedAgentClient link;
  private final String name;
  private final Vertx vertx = EventLoops.single();
  private final Context context = vertx.getOrCreateContext();
  private final CallRouter router;
  private final AgentProbe probe;
  private final String mcpServer;

  /** What the fixed address offers, which is known once the data is loaded. */
  private final CompletableFuture<AgentContext> usual = new CompletableFuture<>();

  /**
   * Starts the MCP server.
   *
   * @param name what the run calls the agent; null for its host and path
   * @param notes is called on any thread
   */
  public DeployedAgent(
      DeployedAgentClient link, @Nullable String name, ToolAddress tools, Consumer<String> notes) {
    this.link = link;
    this.name = name == null ? link.usualName() : name;
    boolean ownTools = link.requests().protocol() != AgentSettings.Protocol.PARLEY;
    boolean usesFixed = ownTools && tools.fixed() && link.reportedCalls() == null;
    this.router = new CallRouter(usesFixed && !tools.lacksKey(), ownTools, notes);
    this.probe = new AgentProbe(link.requests().protocol(), notes);
    try {
      this.mcpServer = listen(tools);
    } catch (BadInputException e) {
      close();
      throw e;
    }
    if (usesFixed) {
      notes.accept(
          tools.lacksKey()
              ? "Other machines may reach the fixed MCP address, so it is closed until you set "
                  + ToolAddress.KEY_VARIABLE
                  + "."
              : "The agent's tools are at " + mcpServer + CallRouter.PATH + ".");
    }
  }

  private String listen(ToolAddress tools) {
    String publicUrl = tools.publicUrl();
    JsonApi api =
        new JsonApi(
            vertx,
            tools.binding().hosts(publicUrl == null ? List.of() : List.of(hostOf(publicUrl))),
            tools.lacksKey() ? JsonApi.secret() : tools.key());
    Mcp.mount(api, router::at);
    if (tools.fixed()) {
      api.route(
          HttpMethod.POST,
          CallRouter.PATH,
          (request, body) ->
              Future.fromCompletionStage(usual, context)
                  .compose(
                      offered ->
                          Mcp.serve(router.fixed(request.request(), offered), request, body)));
    }
    String own = tools.binding().listen(vertx, 0, api);
    return publicUrl == null ? own : publicUrl.replaceFirst("/+$", "");
  }

  private static String hostOf(String url) {
    Matcher parts =
        Pattern.compile("https?://(\\[[^]]+]|[\\w.-]+)(:\\d+)?(/[^?#\\s]*)?").matcher(url);
    if (!parts.matches()) {
      throw new BadInputException(
          "--mcp-url must be a URL such as http://host.docker.internal:7880.");
    }
    return parts.group(1);
  }

  @Override
  public Participant side(Benchmark benchmark, PromptOverrides overrides) {
    Function<Task, AgentContext> agentContexts = AgentContext.of(benchmark, overrides);
    usual.complete(agentContexts.apply(benchmark.tasks().get(0)));
    Actor actor =
        new Actor() {
          @Override
          public Session join(Job job, ModelClient client) {
            return open(agentContexts.apply(job.task()));
          }

          @Override
          public Optional<Backend> ownBackend() {
            return Optional.ofNullable(link.reportedCalls());
          }
        };
    return new Participant(
        overrides.handedTo(Role.outside(Participant.DEPLOYED, name, link.url())),
        actor,
        null,
        link.requests().namesTheConversation() ? USUAL_CONCURRENCY : 1);
  }

  private Actor.Session open(AgentContext agentContext) {
    String key = JsonApi.secret();
    DeployedSession session =
        new DeployedSession(
            context,
            link,
            router,
            probe,
            agentContext,
            Mcp.address(mcpServer, key),
            () -> router.remove(key));
    context.runOnContext(nothing -> router.add(key, session));
    return session;
  }

  @Override
  public void close() {
    vertx.close().await();
    probe.warnIfNoCallWasSeen();
  }
}
