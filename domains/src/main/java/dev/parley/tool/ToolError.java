package dev.parley.tool;

import dev.parley.value.Api;
import org.jspecify.annotations.Nullable;

/** A tool's "no" to its caller. Any other exception from a tool is our bug. */
@Api
public final class ToolError extends RuntimeException {
  private final @Nullable String code;

  /** Answered as {@code Error: message}, and counted toward the limit on tool errors. */
  public ToolError(String message) {
    this(null, message);
  }

  private ToolError(@Nullable String code, String message) {
    super(message, null, false, false);
    this.code = code;
  }

  /** A business's ordinary refusal: answered as JSON with this code, and not counted. */
  public static ToolError refusal(String code, String message) {
    return new ToolError(code, message);
  }

  @Nullable String code() {
    return code;
  }

  String reason() {
    return String.valueOf(getMessage());
  }
}
