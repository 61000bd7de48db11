package dev.parley.script;

import static java.util.Objects.requireNonNullElse;

import dev.parley.task.Script.Request;
import dev.parley.transcript.StopToken;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The scripted customer's turn under scoring version 1. Its lines must never change: a journal does
 * not hold them, so a stored run has them spoken again when it is resumed or replayed.
 */
final class VersionOneTurn {
  private static final Pattern QUESTION =
      Pattern.compile(
          "[?？]|\\b(?:please|kindly|let me know|tell me|give me|send me|which|what|whether|how (?:much|many|long)"
              + "|need|require|provide|share|specify|confirm|clarify|choose|select|reply|await\\w*|waiting"
              + "|(?:can|could|would|will|do|did|have|are) you|bata\\w*|kripya|kaun\\w*|kitn\\w+)\\b",
          Pattern.CASE_INSENSITIVE);

  private VersionOneTurn() {}

  static String line(Errand errand) {
    Request request = errand.request();
    boolean asked = QUESTION.matcher(errand.lastHeard()).find();
    boolean detailsGiven = errand.place().detailsGiven();
    String details = request.details();
    boolean owesDetails = details != null && !detailsGiven && asked;
    String agreement = requireNonNullElse(request.agree(), errand.script().agree());
    boolean agreed = errand.linesSinceProgress().contains(agreement);
    if (errand.isSettled() && !(owesDetails && Errand.isOpenEnded(request))) {
      return request.agree() != null && asked && errand.changesNothing() && !agreed
          ? agreement
          : nextRequest(errand);
    }
    if (details != null && owesDetails) {
      return details;
    }
    boolean offered = errand.hasHeardTerms();
    if (offered && !agreed) {
      return agreement;
    }
    if (errand.isStuck()) {
      return nextRequest(errand);
    }
    if (errand.isWorkDone()) {
      return "Please tell me exactly: " + String.join(" and ", errand.unheard()) + ".";
    }
    return Stream.of(
            offered ? agreement : null,
            requireNonNullElse(request.insist(), request.say()),
            detailsGiven ? details : null)
        .filter(Objects::nonNull)
        .collect(Collectors.joining(" "));
  }

  private static String nextRequest(Errand errand) {
    return errand
        .remaining()
        .map(Request::say)
        .findFirst()
        .orElse(errand.script().goodbye() + " " + StopToken.STOP.marker());
  }
}
