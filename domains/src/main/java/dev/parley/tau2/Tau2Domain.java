package dev.parley.tau2;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.world.Overlay;
import dev.parley.world.Transaction;
import dev.parley.world.World;
import java.util.List;

/** One of τ²-bench's businesses as upstream runs it. Found with {@code ServiceLoader}. */
public interface Tau2Domain {
  /** As given to {@code --domain}. The first also names the folder of its data. */
  List<String> names();

  /** Whether an agent can work its tasks with no customer. */
  default boolean hasSoloMode() {
    return false;
  }

  default String policy(DataFiles files, String name, boolean solo) {
    return files.text(DataFiles.inDomain(name, "policy.md"));
  }

  World world(DataFiles files);

  /** The tools of one side, in upstream's order. */
  List<Tool<?, ?>> tools(Party side);

  /** What a task may call, besides tools, to set one side up or to assert on it. */
  default List<Tool<?, ?>> functions(Party side) {
    return List.of();
  }

  /** Merges a task's initial data into one side's tables. */
  Overlay patched(String source, Overlay world, Party side, ObjectNode data);

  /** Carries the effects of a call from one side to the other. */
  default void sync(Transaction db) {}
}
