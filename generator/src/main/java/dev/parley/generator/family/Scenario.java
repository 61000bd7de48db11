package dev.parley.generator.family;

import dev.parley.domain.Domain;
import dev.parley.generator.random.Rng;
import dev.parley.generator.text.Templates;
import dev.parley.task.Action;
import dev.parley.task.Conclusion;
import dev.parley.task.Criteria;
import dev.parley.task.Fact;
import dev.parley.task.Goal;
import dev.parley.task.InitialState;
import dev.parley.task.Part;
import dev.parley.task.Script;
import dev.parley.task.Task;
import dev.parley.task.Trap;
import dev.parley.task.UserScenario;
import dev.parley.tau2.StoredMessage;
import dev.parley.tool.Invocation;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.Api;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.world.Overlay;
import dev.parley.world.Table;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import dev.parley.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One task while a family writes it. In order: set the world up with {@link #given}; for each
 * {@link #request} make the solution's {@link #call}s, which really run, so that the right answers
 * come from the tools; then {@link #brief} the customer.
 */
@Api
public final class Scenario {
  private record OpenRequest(
      String label,
      List<String> steps,
      List<Fact> hear,
      List<Fact> told,
      Map<String, List<String>> cuesByTopic,
      List<Fact> onceShown) {}

  private final Family family;
  private final int index;
  private final Rng rng;
  private final Domain domain;
  private final Overlay base;
  private final Templates templates;
  private final Transaction db;

  private final Map<String, Object> model = new HashMap<>();
  private final List<Move<?>> moves = new ArrayList<>();
  private final List<Fact> facts = new ArrayList<>();
  private final List<String> forbidden = new ArrayList<>();
  private final List<OpenRequest> unbriefed = new ArrayList<>();
  private final List<Script.Request> requests = new ArrayList<>();
  private final List<BriefSections> briefs = new ArrayList<>();
  private final List<Goal> goals = new ArrayList<>();
  private final List<Message> history = new ArrayList<>();
  private final List<Conclusion> conclusions = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();
  private final List<Part.Shortcut> shortcuts = new ArrayList<>();
  private final AgentLines agentLines = new AgentLines();
  private @Nullable String agentTemplate;
  private Overlay start;
  private @Nullable Persona persona;
  private boolean smallTalk = true;
  private boolean reserved;

  private Scenario(Family family, int index, Domain domain, World world, Inputs inputs) {
    this.family = family;
    this.index = index;
    this.rng = inputs.rng(domain.name()).fork(family.name()).fork(index);
    this.domain = domain;
    this.base = world.overlay();
    this.templates = inputs.templates();
    this.db = base.begin();
    this.start = base;
  }

  /** The family's task with this index, counted from 0. */
  public static Task draw(Family family, int index, Domain domain, World world, Inputs inputs) {
    Scenario scenario = new Scenario(family, index, domain, world, inputs);
    family.draw().accept(scenario);
    return scenario.task();
  }

  /** This task's place in its family, from 0. */
  public int index() {
    return index;
  }

  /** Takes the options in turn, so that every split has its share of each outcome. */
  public <T> T variant(List<T> options) {
    return options.get(index % options.size());
  }

  public Rng rng(String field) {
    return rng.fork(field);
  }

  /** The world, with what was given and what the solution has done so far. */
  public View db() {
    return db;
  }

  /** Adds or replaces a row for this task alone. */
  public <R extends Record> R given(Table<R> table, R row) {
    requireNoMoves();
    db.put(table, row);
    start = db.commit();
    return row;
  }

  /**
   * Adds a line to a returning customer's earlier conversation: the passage {@code earlier label}.
   */
  public void saidEarlier(Party party, String template, String label) {
    if (history.isEmpty()) {
      history.add(Transcript.GREETING);
    }
    BriefSections passages = new BriefSections(template, templates, model, rng.fork("earlier"));
    history.add(new Message.Text(party, passages.require("earlier " + label)));
  }

  /** Adds a call to the earlier conversation. The task starts with its effects. */
  public <A extends Record, R> R calledEarlier(Tool<A, R> tool, A arguments) {
    requireNoMoves();
    R result = applied(tool, arguments);
    start = db.commit();
    String id = "earlier_" + history.size();
    history.add(
        Message.agentCalls(
            List.of(ToolCall.of(id, tool.name(), tool.call(arguments).arguments()))));
    history.add(new Message.Result(Party.AGENT, id, Json.text(result), false));
    return result;
  }

  /** Shows a value to the brief's template. */
  public <T> T with(String name, T value) {
    model.put(name, value);
    return value;
  }

  public void playedAs(Persona manner) {
    persona = manner;
  }

  /** Drops the persona's opening words, for a matter too grave for them. */
  public void skipSmallTalk() {
    smallTalk = false;
  }

  /** Starts the customer's next request. Its lines are the passages with this label. */
  public void request(String label) {
    unbriefed.add(
        new OpenRequest(
            label,
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new LinkedHashMap<>(),
            new ArrayList<>()));
  }

  /** Makes the customer a hard task's, who answers only what is asked and checks nothing. */
  public void reserveCustomer() {
    reserved = true;
  }

  /** The reserved customer says the passage {@code tell topic} when a question has a cue. */
  public void holdBack(String topic, String... cues) {
    current().cuesByTopic().put(topic, List.of(cues));
  }

  /**
   * Makes the current request a correction or a second wish, which the reserved customer states
   * only when the agent answers the request before with one of these facts.
   */
  public void onlyOnceShown(Fact... anyOf) {
    current().onceShown().addAll(List.of(anyOf));
  }

  /** Counts the current request, as it now stands, as a sub-goal in this part of the business. */
  public void countAsGoal(String part) {
    goals.add(new Goal(part, List.copyOf(current().steps()), List.copyOf(current().told())));
  }

  /** Adds a step to the solution of the current request. */
  public <A extends Record, R> Move<R> call(Tool<A, R> tool, A arguments) {
    Move<R> move =
        new Move<>(Integer.toString(moves.size() + 1), tool, arguments, applied(tool, arguments));
    moves.add(move);
    current().steps().add(move.id());
    return move;
  }

  /** What a tool would answer now. It is no part of the solution and changes nothing. */
  public <A extends Record, R> R peek(Tool<A, R> tool, A arguments) {
    return tool.apply(db.commit().begin(), arguments);
  }

  /** A fact that the agent must tell, and that the customer waits for. */
  public void mustSay(Fact fact) {
    facts.add(fact);
    current().told().add(fact);
    listenFor(fact);
  }

  /** A yes or a no that the agent must give, such as a refusal. */
  public void mustConclude(Conclusion conclusion) {
    conclusions.add(conclusion);
  }

  /**
   * Takes the reference agent's words from this template. Call it before any request is briefed.
   */
  public void answeredFrom(String template) {
    agentTemplate = template;
  }

  /** A cue that the scripted customer waits for. It is not scored. */
  public void listenFor(Fact fact) {
    current().hear().add(fact);
  }

  /**
   * A tempting and wrong way through the part that is being written, which the prover shows to
   * fail.
   *
   * @param description what the agent does, such as "closing the larger deposit"
   * @param omits the steps that it leaves out
   * @param calls what it does in place of the last of those or, with none, after the part's steps
   */
  public void shortcut(String description, List<? extends Move<?>> omits, Invocation... calls) {
    shortcuts.add(
        new Part.Shortcut(description, omits.stream().map(Move::id).toList(), List.of(calls)));
  }

  /** Records the steps and shortcuts that {@code write} adds as one part of a hard task. */
  public void part(String name, Trap trap, boolean twin, Runnable write) {
    int first = moves.size();
    write.run();
    List<String> steps = moves.stream().skip(first).map(Move::id).toList();
    parts.add(new Part(name, trap, twin, steps, List.copyOf(shortcuts)));
    shortcuts.clear();
  }

  /** An id that must appear in no tool call. */
  public void forbid(String id) {
    forbidden.add(id);
  }

  /** Adds a template's passages to the brief, and takes from it the lines of the new requests. */
  public void brief(String template) {
    BriefSections passages =
        new BriefSections(template, templates, model, rng.fork("brief").fork(briefs.size()));
    briefs.add(passages);
    for (OpenRequest request : unbriefed) {
      requests.add(
          new Script.Request(
              required(passages, "say " + request.label()),
              inVoice(passages, "details " + request.label()).orElse(null),
              inVoice(passages, "insist " + request.label()).orElse(null),
              inVoice(passages, "agree " + request.label()).orElse(null),
              List.copyOf(request.steps()),
              List.copyOf(request.hear()),
              request.cuesByTopic().entrySet().stream()
                  .map(
                      topic ->
                          new Script.Detail(
                              topic.getValue(), required(passages, "tell " + topic.getKey())))
                  .toList(),
              List.copyOf(request.onceShown())));
    }
    if (agentTemplate != null && !unbriefed.isEmpty()) {
      wordAgent(agentTemplate);
    }
    unbriefed.clear();
  }

  private void wordAgent(String template) {
    List<String> steps = unbriefed.stream().flatMap(request -> request.steps().stream()).toList();
    List<Move.Shown> changes =
        moves.stream()
            .filter(move -> !move.isRead() && steps.contains(move.id()))
            .map(Move::shown)
            .toList();
    Map<String, Object> seen = new HashMap<>();
    moves.stream().map(Move::shown).forEach(move -> seen.put(move.tool(), move.result()));
    Map<String, String> told = new HashMap<>();
    facts.forEach(fact -> told.put(fact.about(), fact.spoken()));
    Map<String, Object> shown = new HashMap<>(model);
    shown.putAll(Map.of("family", family.name(), "changes", changes, "seen", seen, "told", told));
    BriefSections passages =
        new BriefSections(template, templates, shown, rng.fork("agent").fork(briefs.size()));
    for (OpenRequest request : unbriefed) {
      agentLines.add(
          passages,
          request.label(),
          changes.stream().map(Move.Shown::id).filter(request.steps()::contains).toList());
    }
  }

  private <A extends Record, R> R applied(Tool<A, R> tool, A arguments) {
    try {
      return tool.apply(db, arguments);
    } catch (ToolError e) {
      throw new BadInputException(
          "Task %s: %s refuses the solution's call with %s. %s"
              .formatted(family.idOf(index), tool.name(), Json.text(arguments), e.getMessage()),
          e);
    }
  }

  private void requireNoMoves() {
    if (!moves.isEmpty()) {
      throw new IllegalStateException(family.name() + " changes the world after its first call");
    }
  }

  private OpenRequest current() {
    if (unbriefed.isEmpty()) {
      throw new IllegalStateException(family.name() + " must start a request first");
    }
    return unbriefed.get(unbriefed.size() - 1);
  }

  private Persona persona() {
    return Objects.requireNonNull(persona, family.name() + " gave its customer no persona");
  }

  private Task task() {
    if (!unbriefed.isEmpty() || requests.isEmpty()) {
      throw new IllegalStateException(family.name() + " must brief its requests");
    }
    db.commit()
        .differencesFrom(start)
        .forEach(
            change ->
                domain.schema().table("The Schema of " + domain.name(), change.key().table()));
    if (reserved) {
      brief("reserved.ftl");
    }
    List<Action> actions = moves.stream().map(agentLines::worded).toList();
    String unknown = joined("unknown");
    return new Task(
        family.idOf(index),
        family.name(),
        family.category(),
        new Task.Description(family.purpose(), null, "The customer and all records are synthetic."),
        new UserScenario(
            persona().description(),
            new UserScenario.Structured(
                domain.name(),
                joined("reason"),
                joined("known"),
                unknown.isEmpty() ? null : unknown,
                joined("instructions", "rules"))),
        null,
        new InitialState(
            new InitialState.Data(domain.schema().patchOf(start.differencesFrom(base)), null),
            null,
            history.isEmpty() ? null : StoredMessage.of(history).stream().map(Json::tree).toList()),
        new Criteria(
            actions,
            null,
            Statements.of(actions, facts, conclusions),
            null,
            List.of(Criteria.Basis.DB, Criteria.Basis.ACTION, Criteria.Basis.COMMUNICATE),
            List.copyOf(facts),
            List.copyOf(forbidden),
            List.copyOf(goals),
            List.copyOf(conclusions),
            agentLines.summary(),
            agentLines.replies()),
        null,
        script(),
        null,
        null,
        List.copyOf(parts),
        null);
  }

  /** A passage such as {@code say block in hinglish} takes the place of {@code say block}. */
  private Optional<String> inVoice(BriefSections passages, String heading) {
    return Optional.ofNullable(passages.find(heading + " in " + persona().voice()))
        .or(() -> Optional.ofNullable(passages.find(heading)));
  }

  private String required(BriefSections passages, String heading) {
    return inVoice(passages, heading).orElseGet(() -> passages.require(heading));
  }

  private Script script() {
    Persona manner = persona();
    Rng wording = rng.fork("manner");
    String opening = smallTalk ? BriefSections.worded(manner.opening(), wording) : "";
    return new Script(
        List.copyOf(requests),
        BriefSections.worded(manner.agree(), wording),
        BriefSections.worded(manner.goodbye(), wording),
        opening.isEmpty() ? null : opening,
        manner.voice(),
        reserved);
  }

  private String joined(String... headings) {
    return Arrays.stream(headings)
        .flatMap(heading -> briefs.stream().map(passages -> passages.find(heading)))
        .filter(Objects::nonNull)
        .collect(Collectors.joining(" "));
  }
}
