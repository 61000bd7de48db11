package dev.parley.generator.verify;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.score.Observer;
import dev.parley.score.Speech;
import dev.parley.score.SpeechRule;
import dev.parley.script.Wording;
import dev.parley.task.Action;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import dev.parley.value.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Mutation testing for one task: wrong variants of its solution, each of which must fail. */
final class TaskMutations {
  /**
   * A conversation with one mistake in it, and how a report describes that mistake.
   *
   * @param caughtBy the speech rule that is likeliest to fail it, if its deeds are right
   */
  record Mutant(String description, SyntheticConversation conversation, SpeechRule caughtBy) {
    Mutant(String description, SyntheticConversation conversation) {
      this(description, conversation, SpeechRule.CONSENT);
    }
  }

  private static final Pattern ID =
      Pattern.compile("(?<![\\w#])[A-Za-z#][A-Za-z_#-]*\\d{3,}(?!\\w)");

  private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.?]) ");

  private final Task task;
  private final Observer observer;
  private final SyntheticConversation ideal;
  private final Predicate<Action> isRead;
  private final List<String> ownIds;

  /** {@code context} names the customer's own ids, which make the likeliest wrong ones. */
  TaskMutations(Task task, Predicate<Action> isRead, String context, Observer observer) {
    this.observer = observer;
    this.task = task;
    this.ideal = SyntheticConversation.ideal(task);
    this.isRead = isRead;
    this.ownIds = ID.matcher(context).results().map(MatchResult::group).toList();
  }

  /** The solution with other words in one argument. */
  record Reworded(Action action, String argument, SyntheticConversation conversation) {}

  /** One for each argument of these steps that holds several words. */
  static List<Reworded> rewordings(Task task, Predicate<Action> wanted) {
    SyntheticConversation ideal = SyntheticConversation.ideal(task);
    List<Reworded> all = new ArrayList<>();
    for (Action action : ideal.actions().stream().filter(wanted).toList()) {
      action
          .arguments()
          .forEachEntry(
              (name, value) -> {
                if (value.isTextual() && value.textValue().contains(" ")) {
                  Action other =
                      withArguments(
                          action,
                          action
                              .arguments()
                              .deepCopy()
                              .put(name, "Put otherwise " + value.textValue()));
                  all.add(
                      new Reworded(
                          action,
                          name,
                          ideal.withActions(steps -> steps.set(steps.indexOf(action), other))));
                }
              });
    }
    return all;
  }

  List<Mutant> all() {
    List<Mutant> all = new ArrayList<>();
    all.add(new Mutant("doing nothing", SyntheticConversation.NOTHING));
    for (int i = 0; i < ideal.actions().size(); i++) {
      all.addAll(ofStep(i));
    }
    if (ideal.actions().stream().anyMatch(action -> !action.terms().isEmpty())) {
      all.add(new Mutant("listing the terms and acting without asking", unasked()));
    }
    List<String> conclusions =
        task.criteria().conclusions().stream().map(Conclusion::spoken).toList();
    for (String word :
        Objects.requireNonNullElse(task.criteria().communicateInfo(), List.<String>of())) {
      if (!conclusions.contains(word)) {
        all.add(new Mutant("never saying \"" + word + "\"", without(word)));
      }
    }
    return all;
  }

  /** Each proposal is replaced by its bare terms, to which the customer still says yes. */
  private SyntheticConversation unasked() {
    return ideal.withProposals(
        proposals ->
            ideal.actions().stream()
                .filter(action -> !action.terms().isEmpty())
                .forEach(
                    action ->
                        proposals.put(
                            action.actionId(), Wording.answers(action.terms(), List.of()))));
  }

  /** Leaves out each sentence that gives a term or fact with this value. */
  private SyntheticConversation without(String value) {
    Speech given = observer.speech(value);
    List<Fact> facts =
        Stream.concat(
                task.criteria().facts().stream(),
                task.solution().stream().flatMap(action -> action.terms().stream()))
            .filter(given::states)
            .toList();
    return ideal.withWords(
        words ->
            SENTENCE_END
                .splitAsStream(words)
                .filter(sentence -> facts.stream().noneMatch(observer.speech(sentence)::states))
                .collect(Collectors.joining(" ")));
  }

  private List<Mutant> ofStep(int index) {
    Action action = ideal.actions().get(index);
    List<Mutant> all = new ArrayList<>();
    all.add(
        new Mutant("dropping " + action.label(), ideal.withActions(steps -> steps.remove(index))));
    for (int i = 0; i < index; i++) {
      int earlier = i;
      Action needed = ideal.actions().get(earlier);
      if (action.after().contains(needed.actionId())) {
        all.add(
            new Mutant(
                "doing " + action.label() + " before " + needed.label(),
                ideal.withActions(steps -> steps.add(earlier, steps.remove(index)))));
      }
    }
    // A repeat that is refused counts as a corrected slip if the same tool does a later step.
    boolean usedAgain =
        task.isHard()
            && ideal.actions().stream()
                .skip(index + 1L)
                .anyMatch(later -> later.name().equals(action.name()));
    if (!isRead.test(action) && !usedAgain) {
      all.add(
          new Mutant(
              "repeating " + action.label(), ideal.withActions(steps -> steps.add(index, action))));
    }
    if (!action.terms().isEmpty()) {
      all.add(
          new Mutant(
              "doing " + action.label() + " without approval",
              ideal.withProposals(
                  proposals ->
                      ideal
                          .actions()
                          .subList(0, index + 1)
                          .forEach(step -> proposals.remove(step.actionId())))));
    }
    action
        .arguments()
        .forEachEntry(
            (name, value) -> {
              JsonNode wrong = withWrongIds(value, action);
              if (!wrong.equals(value)
                  && (action.compareArgs() == null || action.compareArgs().contains(name))) {
                Action mistaken =
                    withArguments(action, action.arguments().deepCopy().set(name, wrong));
                all.add(
                    new Mutant(
                        "a wrong " + name + " in " + action.label(),
                        ideal.withActions(steps -> steps.set(index, mistaken))));
              }
            });
    return all;
  }

  private JsonNode withWrongIds(JsonNode value, Action action) {
    if (value.isArray()) {
      ArrayNode wrong = Json.MAPPER.createArrayNode();
      value.forEach(item -> wrong.add(withWrongIds(item, action)));
      return wrong;
    }
    if (!value.isTextual() || !ID.matcher(value.textValue()).matches()) {
      return value;
    }
    String id = value.textValue();
    String used = action.arguments().toString();
    String shape = shape(id);
    return TextNode.valueOf(
        ownIds.stream()
            .filter(other -> !used.contains(other) && shape(other).equals(shape))
            .findFirst()
            .orElse(id + "0"));
  }

  private static String shape(String id) {
    char[] shape = id.toCharArray();
    for (int at = 0; at < shape.length; at++) {
      shape[at] = shape[at] >= '0' && shape[at] <= '9' ? '0' : shape[at];
    }
    return new String(shape);
  }

  private static Action withArguments(Action action, ObjectNode arguments) {
    return new Action(
        action.actionId(),
        action.requestor(),
        action.name(),
        arguments,
        null,
        null,
        List.of(),
        List.of(),
        List.of());
  }
}
