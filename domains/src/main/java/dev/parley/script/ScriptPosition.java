package dev.parley.script;

import dev.parley.task.Script;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.List;

/**
 * A scripted customer's position in its script, worked out from its own earlier lines.
 *
 * @param request the index of the request last stated, or -1 before the first
 * @param detailsGiven whether that request's details have been given
 * @param lastNews the index of the last message in which the customer said something new
 */
record ScriptPosition(int request, boolean detailsGiven, int lastNews) {
  static ScriptPosition in(Script script, List<Message> transcript) {
    ScriptPosition place = new ScriptPosition(-1, false, 0);
    for (int index = 0; index < transcript.size(); index++) {
      if (transcript.get(index) instanceof Message.Text said && said.party() == Party.CUSTOMER) {
        place = place.after(script.requests(), said.text(), index);
      }
    }
    return place;
  }

  private ScriptPosition after(List<Script.Request> requests, String line, int index) {
    for (int next = request + 1; next < requests.size(); next++) {
      if (requests.get(next).say().equals(line)) {
        return new ScriptPosition(next, false, index);
      }
    }
    boolean details = request >= 0 && !detailsGiven && line.equals(requests.get(request).details());
    return details ? new ScriptPosition(request, true, index) : this;
  }
}
