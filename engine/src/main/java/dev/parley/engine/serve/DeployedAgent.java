package dev.parley.engine.serve;

import dev.parley.engine.actor.Actor;
import dev.parley.engine.benchmark.Benchmark;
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
import io.vertx.core.Vertx;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An agent behind a URL. Each customer message is posted to it, and it calls its tools back through
 * an MCP server that runs here for as long as the run does.
 */
public final class DeployedAgent implements Players.Outside, AutoCloseable {
  /** The default concurrency. A deployed agent has no way to report its capacity. */
  private static final int USUAL_CONCURRENCY = 16;

  private final DeployedAgentClient link;
  private final String name;
  private final Vertx vertx = EventLoops.single();
  private final Context context = vertx.getOrCreateContext();
  private final Map<String, DeployedSession> open = new HashMap<>();
  private final String mcpServer;

  /**
   * Starts the MCP server.
   *
   * @param name what the run calls the agent; null for its host and path
   * @param publicUrl how the agent reaches {@code binding}, if not by its own address
   */
  public DeployedAgent(
      DeployedAgentClient link,
      @Nullable String name,
      Binding binding,
      @Nullable String publicUrl) {
    this.link = link;
    this.name = name == null ? link.usualName() : name;
    try {
      JsonApi api =
          new JsonApi(
              vertx,
              binding.hosts(publicUrl == null ? List.of() : List.of(hostOf(publicUrl))),
              null);
      Mcp.mount(api, open::get);
      String own = binding.listen(vertx, 0, api);
      this.mcpServer = publicUrl == null ? own : publicUrl.replaceFirst("/+$", "");
    } catch (BadInputException e) {
      close();
      throw e;
    }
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
    return new Participant(
        overrides.handedTo(Role.outside(Participant.DEPLOYED, name, link.url())),
        (job, client) -> join(agentContexts.apply(job.task())),
        null,
        USUAL_CONCURRENCY);
  }

  private Actor.Session join(AgentContext agentContext) {
    String key = JsonApi.secret();
    DeployedSession session =
        new DeployedSession(
            context, link, agentContext, Mcp.address(mcpServer, key), () -> open.remove(key));
    context.runOnContext(nothing -> open.put(key, session));
    return session;
  }

  public String redact(String text) {
    return link.redact(text);
  }

  @Override
  public void close() {
    vertx.close().await();
  }
}
