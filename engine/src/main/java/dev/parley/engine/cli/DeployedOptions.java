package dev.parley.engine.cli;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.model.config.Variables;
import dev.parley.engine.net.Binding;
import dev.parley.engine.serve.AgentSettings;
import dev.parley.engine.serve.DeployedAgent;
import dev.parley.engine.serve.DeployedAgentClient;
import dev.parley.generator.text.LineNumberedTree;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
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
      names = "--agent-protocol",
      paramLabel = "NAME",
      description =
          "parley, openai, a2a or http. Default: openai for a URL that ends in /chat/completions, a2a for an agent card's, http with --agent-body, and otherwise parley.")
  private @Nullable String protocol;

  @Option(
      names = "--agent-body",
      paramLabel = "JSON",
      description =
          "The request to post, or a file that holds it, with placeholders such as {{message}} and {{conversation_id}}. For openai, further fields such as the model.")
  private @Nullable String body;

  @Option(
      names = "--agent-reply",
      paramLabel = "PATH",
      description = "Where the words are in its answer, such as output.text.")
  private @Nullable String replyPath;

  @Option(
      names = "--agent-calls",
      paramLabel = "PATH",
      description = "Where its answer lists the tool calls that it made on its own back end.")
  private @Nullable String callsPath;

  @Option(
      names = "--agent-header",
      paramLabel = "HEADER",
      description = "Such as 'X-Api-Key: {{env.MY_KEY}}'. It may be repeated.")
  private List<String> headers = new ArrayList<>();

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
      names = "--agent-wait",
      paramLabel = "SECONDS",
      converter = Positive.Decimal.class,
      description = "How long to wait for it to start, while its tools are already served.")
  private @Nullable BigDecimal startUp;

  @Option(
      names = "--mcp-host",
      paramLabel = "ADDRESS",
      description = "Where its tools are served. Default: 127.0.0.1.")
  private @Nullable String mcpHost;

  @Option(
      names = "--mcp-port",
      paramLabel = "N",
      description =
          "Also serve them at one fixed address, /mcp on this port. Default: any free port.")
  private @Nullable Integer mcpPort;

  @Option(
      names = "--mcp-url",
      paramLabel = "URL",
      description = "How the agent reaches that address, as through a tunnel or from a container.")
  private @Nullable String mcpUrl;

  /** Null if no such agent was named. Its keys are masked in what the command prints. */
  @Nullable DeployedAgent start(Subcommand command, SpendOptions spending) {
    if (url == null) {
      if (Stream.of(name, timeout, mcpHost, mcpPort, mcpUrl).anyMatch(Objects::nonNull)) {
        throw new BadInputException(
            "--agent-name, --agent-timeout and the --mcp options go with --agent-url.");
      }
      if (!headers.isEmpty()
          || Stream.of(protocol, body, replyPath, callsPath, startUp).anyMatch(Objects::nonNull)) {
        throw new BadInputException(
            "The options that say how to speak to a deployed agent go with --agent-url.");
      }
      return null;
    }
    if (callsPath != null && command.given().hasMatchedOption("--tool-faults")) {
      throw new BadInputException(
          "With --agent-calls the calls are already made, so leave out --tool-faults.");
    }
    spending.refuseBudgetForDeployedAgent();
    Host host = command.host();
    AgentSettings settings =
        new AgentSettings(
            url,
            protocol == null ? null : protocolNamed(protocol),
            body == null ? null : template(body, host),
            replyPath,
            callsPath,
            headers,
            timeout == null ? AgentSettings.USUAL_TIMEOUT : duration(timeout),
            startUp == null ? Duration.ZERO : duration(startUp));
    Variables variables = host.variables();
    int port = requireNonNullElse(mcpPort, 0);
    DeployedAgentClient client = new DeployedAgentClient(settings, variables, host.delays());
    command.maskWith(client::redact);
    return new DeployedAgent(
        client,
        name,
        new DeployedAgent.ToolAddress(
            new Binding("--mcp-", requireNonNullElse(mcpHost, Binding.LOOPBACK), port),
            mcpUrl,
            port != 0,
            variables.get(DeployedAgent.ToolAddress.KEY_VARIABLE).orElse(null)),
        new CountView(command.err(), host.terminal())::notice);
  }

  private static AgentSettings.Protocol protocolNamed(String name) {
    return Arrays.stream(AgentSettings.Protocol.values())
        .filter(one -> one.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "--agent-protocol is parley, openai, a2a or http, not \"" + name + "\"."));
  }

  private static JsonNode template(String given, Host host) {
    return given.strip().startsWith("{") || given.strip().startsWith("[")
        ? JsonInput.read("--agent-body", given, JsonNode.class)
        : LineNumberedTree.read(host.resolve(Path.of(given))).document();
  }

  private static Duration duration(BigDecimal seconds) {
    return Duration.ofMillis(
        seconds.movePointRight(3).min(BigDecimal.valueOf(Integer.MAX_VALUE)).longValue());
  }
}
