package dev.parley.script;

import dev.parley.task.Script;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * A scripted customer's position in its script, worked out from its own earlier lines.
 *
 * @param request the index of the request last stated, or -1 before the first
 * @param detailsGiven whether that request's details have been given
 * @param lastNews the index of the last message in which the customer said something new
 */
record ScriptPosition(int request, boolean detailsGiven, int lastNews) {
  /**
   * A request ends its message, after any words of the customer's own; details may stand anywhere.
   */
  static ScriptPosition in(Script script, List<Message> transcript) {
    return in(
        script,
        transcript,
        (line, say) -> line.equals(say) || line.endsWith(" " + say),
        String::contains);
  }

  /** For the customer of scoring version 1, who says each as a whole message. */
  static ScriptPosition exactlyIn(Script script, List<Message> transcript) {
    return in(script, transcript, String::equals, String::equals);
  }

  private static ScriptPosition in(
      Script script,
      List<Message> transcript,
      BiPredicate<String, String> states,
      BiPredicate<String, String> gives) {
    List<Script.Request> requests = script.requests();
    ScriptPosition place = new ScriptPosition(-1, false, 0);
    for (int index = 0; index < transcript.size(); index++) {
      if (transcript.get(index) instanceof Message.Text said && said.party() == Party.CUSTOMER) {
        int next = place.request + 1;
        while (next < requests.size() && !states.test(said.text(), requests.get(next).say())) {
          next++;
        }
        String owed =
            place.request < 0 || place.detailsGiven ? null : requests.get(place.request).details();
        if (next < requests.size()) {
          place = new ScriptPosition(next, false, index);
        } else if (owed != null && gives.test(said.text(), owed)) {
          place = new ScriptPosition(place.request, true, index);
        }
      }
    }
    return place;
  }
}
