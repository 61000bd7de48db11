package dev.parley.tool;

import dev.parley.value.Api;
import dev.parley.value.Json;
import dev.parley.world.Transaction;

/** What all the tools of a toolbox have in common. The defaults are this project's own. */
@Api
public interface Dialect {
  /** A result that is not a string, as the caller is shown it. */
  default String written(Object result) {
    return Json.text(result);
  }

  default String unknownTool(String name) {
    return "Tool '" + name + "' not found.";
  }

  /** Runs inside each call that succeeded, and may still fail it with a {@link ToolError}. */
  default void afterCall(Transaction db) {}
}
