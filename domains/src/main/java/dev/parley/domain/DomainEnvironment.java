package dev.parley.domain;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.score.Environment;
import dev.parley.score.Observer;
import dev.parley.task.InitialState;
import dev.parley.task.Task;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.world.Overlay;
import dev.parley.world.World;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A domain's tools on one base world, with each task's own rows laid over it. */
public final class DomainEnvironment implements Environment {
  private record Start(Task task, Overlay world) {}

  private final Map<String, Start> starts = new ConcurrentHashMap<>();
  private final Domain domain;
  private final World base;
  private final Observer observer = new Observer(this);

  public DomainEnvironment(Domain domain, World base) {
    this.domain = domain;
    this.base = base;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Two tasks may share an id, and deep equality is slow.
  public Overlay start(Task task) {
    Start known = starts.get(task.id());
    if (known == null || known.task() != task) {
      known = new Start(task, patched(task));
      starts.put(task.id(), known);
    }
    return known.world();
  }

  private Overlay patched(Task task) {
    Overlay world = base.overlay();
    InitialState initial = task.initialState();
    InitialState.Data data = initial == null ? null : initial.initializationData();
    if (data != null) {
      for (ObjectNode patch : Arrays.asList(data.agentData(), data.userData())) {
        if (patch != null) {
          world =
              domain.schema().patched("Task " + task.id() + ", initialization_data", world, patch);
        }
      }
    }
    return world;
  }

  @Override
  public Observer observer() {
    return observer;
  }

  @Override
  public Toolbox tools(Task task, Party party) {
    return domain.tools(task, party);
  }
}
