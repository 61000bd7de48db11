package dev.parley.script;

import static java.util.Objects.requireNonNullElse;

import dev.parley.score.Observer;
import dev.parley.score.Progress;
import dev.parley.score.Step;
import dev.parley.speech.Mood;
import dev.parley.speech.Sentence;
import dev.parley.task.Fact;
import dev.parley.task.Script;
import dev.parley.task.Script.Request;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a scripted customer's request stands. It goes by the tool calls that were run and the values
 * that were said, so a claim that the work is done settles nothing.
 */
record Errand(Script script, ScriptPosition place, List<Message> transcript, Progress progress) {
  /** Turns without progress after which a request is given up. */
  private static final int PATIENCE = 4;

  /** The same, when the work is done and only an answer is missing. */
  private static final int PATIENCE_FOR_AN_ANSWER = 2;

  Request request() {
    return script.requests().get(place.request());
  }

  /** The later requests, without those that a forthcoming agent has already seen to. */
  Stream<Request> remaining() {
    return script.requests().stream()
        .skip(place.request() + 1L)
        .filter(later -> isOpenEnded(later) || isAskedAnyway(later) || !isSettled(later));
  }

  /** A hard task's look-ups overlap, so having made them does not show a request to be met. */
  private boolean isAskedAnyway(Request later) {
    return script.reserved() && stepsOf(later).allMatch(Step::isRead);
  }

  /** Any reply settles such a request. */
  static boolean isOpenEnded(Request request) {
    return request.steps().isEmpty() && request.hear().isEmpty();
  }

  boolean isSettled() {
    return isSettled(request());
  }

  boolean isWorkDone() {
    return stepsToDo(request()).findAny().isEmpty();
  }

  boolean changesNothing() {
    return stepsOf(request()).allMatch(Step::isRead);
  }

  boolean isStuck() {
    return linesSinceProgress().size() >= (isWorkDone() ? PATIENCE_FOR_AN_ANSWER : PATIENCE);
  }

  boolean hasHeardTerms() {
    return stepsToDo(request())
        .map(step -> step.action().terms())
        .anyMatch(terms -> !terms.isEmpty() && terms.stream().allMatch(progress::wasSaid));
  }

  /** What the facts that are still owed are about. */
  List<String> unheard() {
    return request().hear().stream()
        .filter(fact -> !progress.wasSaid(fact))
        .map(Fact::about)
        .distinct()
        .toList();
  }

  Stream<Step> stepsToDo(Request request) {
    return stepsOf(request).filter(step -> !progress.isDone(step) && !wasOvertaken(step));
  }

  List<String> linesSinceProgress() {
    return linesSinceProgress(Party.CUSTOMER);
  }

  /** Since a step was last done, or the customer last said something new. */
  List<String> linesSinceProgress(Party party) {
    int since =
        progress.steps().stream()
            .flatMap(step -> progress.doneAt(step).stream())
            .reduce(place.lastNews(), Math::max);
    return lines(party, since + 1);
  }

  List<String> lines(Party party, int from) {
    return lines(party, transcript.subList(from, transcript.size()));
  }

  static List<String> lines(Party party, List<Message> messages) {
    return messages.stream()
        .filter(message -> message instanceof Message.Text && message.party() == party)
        .map(message -> ((Message.Text) message).text())
        .toList();
  }

  /** The held-back details of a request that the customer has not told yet. */
  static List<Script.Detail> untold(Request request, List<Message> transcript) {
    List<String> said = lines(Party.CUSTOMER, transcript);
    return request.heldBack().stream()
        .filter(detail -> said.stream().noneMatch(line -> line.contains(detail.say())))
        .toList();
  }

  /** What the customer has already said that bears most on the question, the latest first. */
  Optional<String> recalled(Heard heard, Observer observer) {
    List<Sentence> known =
        Stream.iterate(place.request(), index -> index >= 0, index -> index - 1)
            .map(script.requests()::get)
            .flatMap(one -> Stream.of(requireNonNullElse(one.details(), ""), one.say()))
            .flatMap(text -> observer.utterance(text).sentences().stream())
            .filter(sentence -> !sentence.is(Mood.QUESTION))
            .toList();
    return heard.bestAnswerAmong(known);
  }

  /** The message that the customer is answering. */
  String lastHeard() {
    return transcript.get(transcript.size() - 1) instanceof Message.Text said ? said.text() : "";
  }

  private boolean isSettled(Request request) {
    return stepsToDo(request).findAny().isEmpty()
        && request.hear().stream().allMatch(progress::wasSaid);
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

  private Stream<Step> stepsOf(Request request) {
    return progress.steps().stream().filter(step -> request.steps().contains(step.id()));
  }
}
