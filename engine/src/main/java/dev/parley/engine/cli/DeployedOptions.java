package dev.parley.engine.cli;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.net.Binding;
import dev.parley.engine.serve.DeployedAgent;
import dev.parley.engine.serve.DeployedAgentClient;
import dev.parley.value.BadInputException;
import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** An agent that is reached at an address, and the MCP server that it calls back. */
final class DeployedOptions {

  @Option(
      names = "--agent-url",
      paramLabel = "URL",
      description =
          "A deployed agent to test. Each customer message is posted to it. A key goes in PARLEY_AGENT_KEY.")
  private @Nullable String url;

  @Option(
      names = "--agent-name",
      paramLabel = "NAME",
      description = "What the run calls that agent. Default: its host and path.")
  private @Nullable String name;

  @Option(
      names = "--agent-timeout",
      paramLabel = "SECONDS",
      converter = Positive.Decimal.class,
      description = "How long it may take over one message. Default: 300.")
  private @Nullable BigDecimal timeout;

  @Option(
      names = "--mcp-host",
      paramLabel = "ADDRESS",
      description = "Where its tools are served. Default: 127.0.0.1.")
  private @Nullable String mcpHost;

  @Option(names = "--mcp-port", paramLabel = "N", description = "Default: any free port.")
  private @Nullable Integer mcpPort;

  @Option(
      names = "--mcp-url",
      paramLabel = "URL",
      description = "How the agent reaches that address, as through a tunnel or from a container.")
  private @Nullable String mcpUrl;

  /** Null if no such agent was named. */
  @Nullable DeployedAgent start(Host host) {
    if (url == null) {
      if (name != null || timeout != null || mcpHost != null || mcpPort != null || mcpUrl != null) {
        throw new BadInputException(
            "--agent-name, --agent-timeout and the --mcp options go with --agent-url.");
      }
      return null;
    }
    Duration patience =
        timeout == null
            ? DeployedAgentClient.USUAL_TIMEOUT
            : Duration.ofMillis(
                timeout.movePointRight(3).min(BigDecimal.valueOf(Integer.MAX_VALUE)).longValue());
    return new DeployedAgent(
        new DeployedAgentClient(url, host.variables(), patience, host.delays()),
        name,
        new Binding(
            "--mcp-",
            requireNonNullElse(mcpHost, Binding.LOOPBACK),
            requireNonNullElse(mcpPort, 0)),
        mcpUrl);
  }
}
