package dev.parley.script;

import dev.parley.score.Environment;
import dev.parley.score.Observer;
import dev.parley.score.Progress;
import dev.parley.score.Step;
import dev.parley.task.Fact;
import dev.parley.task.Script;
import dev.parley.task.Script.Request;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A customer that follows its task's script: free, and the same every time.
 *
 * <p>It does not try to understand the agent. It knows a request is settled from the tool calls
 * that were run and the values that were said, and needs from the wording only whether it is being
 * asked something. To any question it gives all the details of the request at hand.
 */
public final class ScriptedCustomer implements Player {
  /** Turns without progress after which a request is given up. */
  private static final int PATIENCE = 4;

  /** The same, when the work is done and only an answer is missing. */
  private static final int PATIENCE_FOR_AN_ANSWER = 2;

  /** In doubt it counts as a question, since missing one would fail a correct agent. */
  private static final Pattern QUESTION =
      Pattern.compile(
          "[?？]|\\b(?:please|kindly|let me know|tell me|give me|send me|which|what|whether|how (?:much|many|long)"
              + "|need|require|provide|share|specify|confirm|clarify|choose|select|reply|await\\w*|waiting"
              + "|(?:can|could|would|will|do|did|have|are) you|bata\\w*|kripya|kaun\\w*|kitn\\w+)\\b",
          Pattern.CASE_INSENSITIVE);

  private final Observer observer;

  public ScriptedCustomer(Environment environment) {
    observer = environment.observer();
  }

  @Override
  public Message next(Task task, List<Message> transcript) {
    Script script = task.customerScript() == null ? Script.readingOut(task) : task.customerScript();
    ScriptPosition place = ScriptPosition.in(script, transcript);
    return Message.customer(
        place.request() < 0
            ? script.requests().get(0).say()
            : new Turn(script, place, transcript, observer.progress(task, transcript)).line());
  }

  private record Turn(
      Script script, ScriptPosition place, List<Message> transcript, Progress progress) {
    String line() {
      if (progress.wasHandedOff()) {
        return StopToken.TRANSFER.marker();
      }
      Request request = script.requests().get(place.request());
      String details = request.details();
      boolean owesDetails = details != null && !place.detailsGiven() && wasAsked();
      List<String> unanswered = linesSinceProgress();
      if (isSettled(request) && !(owesDetails && isOpenEnded(request))) {
        // Leaving now would save an agent that has proposed to act on a condition that is not met.
        String conditional = request.agree();
        return conditional != null
                && wasAsked()
                && changesNothing(request)
                && !unanswered.contains(conditional)
            ? conditional
            : nextRequest();
      }
      if (details != null && owesDetails) {
        return details;
      }
      String agreement = Objects.requireNonNullElse(request.agree(), script.agree());
      boolean offered = hasHeardTerms(request);
      if (offered && !unanswered.contains(agreement)) {
        return agreement;
      }
      if (unanswered.size() >= (isWorkDone(request) ? PATIENCE_FOR_AN_ANSWER : PATIENCE)) {
        return nextRequest();
      }
      if (isWorkDone(request)) {
        // Repeating the request would invite the agent to do it twice.
        return request.hear().stream()
            .filter(fact -> !progress.wasSaid(fact))
            .map(Fact::about)
            .distinct()
            .collect(Collectors.joining(" and ", "Please tell me exactly: ", "."));
      }
      return Stream.of(
              offered ? agreement : null,
              Objects.requireNonNullElse(request.insist(), request.say()),
              place.detailsGiven() ? details : null)
          .filter(Objects::nonNull)
          .collect(Collectors.joining(" "));
    }

    /** Skips requests that the agent has already met unasked. */
    private String nextRequest() {
      return script.requests().stream()
          .skip(place.request() + 1L)
          .filter(request -> isOpenEnded(request) || !isSettled(request))
          .map(Request::say)
          .findFirst()
          .orElse(script.goodbye() + " " + StopToken.STOP.marker());
    }

    private static boolean isOpenEnded(Request request) {
      return request.steps().isEmpty() && request.hear().isEmpty();
    }

    private boolean changesNothing(Request request) {
      return stepsOf(request).allMatch(Step::isRead);
    }

    private boolean isSettled(Request request) {
      return isWorkDone(request) && request.hear().stream().allMatch(progress::wasSaid);
    }

    private boolean isWorkDone(Request request) {
      return stepsOf(request).allMatch(step -> progress.isDone(step) || wasOvertaken(step));
    }

    /** A customer who has the result does not wait for a look-up that should have come first. */
    private boolean wasOvertaken(Step step) {
      return step.isRead()
          && progress.steps().stream()
              .anyMatch(
                  later ->
                      !later.isRead()
                          && later.prerequisites().contains(step.id())
                          && progress.isDone(later));
    }

    private boolean hasHeardTerms(Request request) {
      return stepsOf(request)
          .filter(step -> !step.action().terms().isEmpty() && !progress.isDone(step))
          .anyMatch(step -> step.action().terms().stream().allMatch(progress::wasSaid));
    }

    private Stream<Step> stepsOf(Request request) {
      return progress.steps().stream().filter(step -> request.steps().contains(step.id()));
    }

    private boolean wasAsked() {
      return transcript.get(transcript.size() - 1) instanceof Message.Text said
          && QUESTION.matcher(said.text()).find();
    }

    private List<String> linesSinceProgress() {
      int since =
          progress.steps().stream()
              .flatMap(step -> progress.doneAt(step).stream())
              .reduce(place.lastNews(), Math::max);
      List<String> lines = new ArrayList<>();
      for (Message message : transcript.subList(since + 1, transcript.size())) {
        if (message instanceof Message.Text said && said.party() == Party.CUSTOMER) {
          lines.add(said.text());
        }
      }
      return lines;
    }
  }
}
