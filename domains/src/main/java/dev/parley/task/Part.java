package dev.parley.task;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.tool.Invocation;
import dev.parley.value.Api;
import java.util.List;

/**
 * One of the three or four matters that a hard task is made of. Other tasks have the same part.
 *
 * @param twin whether the trap is left out, so that it only looks as if it might be there
 * @param steps the ids of its actions
 * @param shortcuts what is tempting and wrong; in a twin, what mere suspicion would do
 */
@Api
public record Part(
    String name,
    Trap trap,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean twin,
    List<String> steps,
    List<Shortcut> shortcuts) {
  /**
   * A wrong way through a part, which the prover shows to fail.
   *
   * @param description what the agent does, to follow "after": "closing the larger deposit"
   * @param omits the ids of the actions that it leaves out
   * @param calls what it does in place of the last of those or, with none, after the part's steps
   */
  public record Shortcut(
      String description,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> omits,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Invocation> calls) {}
}
