package dev.parley.tool;

import dev.parley.tool.Execution.Outcome;
import dev.parley.transcript.ToolCall;
import dev.parley.value.Api;
import dev.parley.value.Json;
import dev.parley.world.Overlay;
import dev.parley.world.Transaction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The tools of one party. The same registry advertises them and runs them. */
@Api
public final class Toolbox {
  public static final Toolbox EMPTY = new Toolbox(List.of());

  private record Refusal(String errorCode, String errorMessage, boolean retriable) {}

  private final Map<String, Tool<?, ?>> byName = new LinkedHashMap<>();
  private final List<ToolSpec> specs;
  private final Dialect dialect;

  public Toolbox(List<? extends Tool<?, ?>> tools) {
    this(tools, new Dialect() {});
  }

  public Toolbox(List<? extends Tool<?, ?>> tools, Dialect dialect) {
    this.dialect = dialect;
    for (Tool<?, ?> tool : tools) {
      if (byName.put(tool.name(), tool) != null) {
        throw new IllegalArgumentException("Two tools are named " + tool.name());
      }
    }
    specs = tools.stream().map(Tool::spec).toList();
  }

  public List<Tool<?, ?>> tools() {
    return List.copyOf(byName.values());
  }

  /** The same list on every call, so that its encoding can be cached. */
  public List<ToolSpec> specs() {
    return specs;
  }

  public Optional<Tool<?, ?>> find(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /**
   * Runs a call, which commits or leaves no trace.
   *
   * @deprecated For Parley's own use: it exposes an internal type.
   */
  @Deprecated
  public Execution execute(Overlay world, ToolCall call) {
    Tool<?, ?> tool = byName.get(call.name());
    if (tool == null) {
      return failed(Outcome.MALFORMED, world, new ToolError(dialect.unknownTool(call.name())));
    }
    if (call.unparsed() != null) {
      return failed(
          Outcome.MALFORMED, world, new ToolError("The arguments are not a JSON object."));
    }
    return execute(world, tool, call);
  }

  private <A extends Record> Execution execute(Overlay world, Tool<A, ?> tool, ToolCall call) {
    A arguments;
    try {
      arguments = tool.bind(call.arguments());
    } catch (ToolError e) {
      return failed(Outcome.MALFORMED, world, e);
    }
    try {
      Transaction db = world.begin();
      Tool.Answer answer = tool.answer(db, arguments);
      dialect.afterCall(db);
      return new Execution(
          Outcome.DONE, db.commit(), false, () -> written(answer.result()), answer.evidence());
    } catch (ToolError e) {
      return failed(Outcome.REFUSED, world, e);
    }
  }

  private String written(Object result) {
    return result instanceof String text ? text : dialect.written(result);
  }

  private static Execution failed(Outcome outcome, Overlay world, ToolError error) {
    String code = error.code();
    String content =
        code == null
            ? "Error: " + error.reason()
            : Json.text(new Refusal(code, error.reason(), false));
    return new Execution(outcome, world, code == null, () -> content, List::of);
  }
}
