package dev.parley.script;

import dev.parley.score.Environment;
import dev.parley.score.Observer;
import dev.parley.score.StrictScorer;
import dev.parley.task.Script;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import java.util.List;

/** A customer that follows its task's script: free, and the same every time. */
public final class ScriptedCustomer implements Player {
  private final Environment environment;
  private final Observer observer;
  private final boolean listens;

  public ScriptedCustomer(Environment environment) {
    this(environment, StrictScorer.NEWEST_VERSION);
  }

  /** The customer of the runs that have this scoring version. */
  public ScriptedCustomer(Environment environment, int scoringVersion) {
    this.environment = environment;
    observer = environment.observer();
    listens = scoringVersion > 1;
  }

  @Override
  public Message next(Task task, List<Message> transcript) {
    Script script = task.customerScript() == null ? Script.readingOut(task) : task.customerScript();
    ScriptPosition place =
        listens
            ? ScriptPosition.in(script, transcript)
            : ScriptPosition.exactlyIn(script, transcript);
    if (place.request() < 0) {
      return Message.customer(script.firstLine());
    }
    Errand errand = new Errand(script, place, transcript, observer.progress(task, transcript));
    if (errand.progress().wasHandedOff()) {
      return Message.customer(StopToken.TRANSFER.marker());
    }
    if (script.reserved()) {
      return Message.customer(
          new ReservedTurn(errand, observer, environment.tools(task, Party.AGENT)).line());
    }
    return Message.customer(
        listens ? new CustomerTurn(errand, observer).line() : VersionOneTurn.line(errand));
  }
}
