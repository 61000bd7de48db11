package dev.parley.domain;

import dev.parley.score.Divisions;
import dev.parley.score.ReferenceRule;
import dev.parley.task.Task;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.value.Api;
import dev.parley.world.Schema;
import dev.parley.world.View;
import java.util.Optional;

/** A simulated business whose data comes from our generator: its tables and its tools. */
@Api
public interface Domain {
  /** As given to {@code --domain}. */
  String name();

  Schema schema();

  /** Returns the same toolbox for the same arguments, so that its encoding can be cached. */
  Toolbox tools(Task task, Party party);

  /** What the agent is shown about the signed-in customer, after the policy. */
  default String customerContext(View world) {
    return "";
  }

  /** The laxer rule that is reported beside ours. */
  default ReferenceRule referenceRule() {
    return ReferenceRule.ALL_TABLES;
  }

  /** How its verdicts are broken down, if they are. T1-Bench's is then the reference rule. */
  default Optional<Divisions> divisions() {
    return Optional.empty();
  }

  /** The part of the dataset's policy that the agent is given in this task. */
  default String policyFor(Task task, String policy) {
    return policy;
  }
}
