package dev.parley.tool;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.speech.Act;
import dev.parley.value.Api;
import dev.parley.value.Canonical;
import dev.parley.value.Json;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A record of arguments and a function.
 *
 * <p>A call that succeeds leaves <em>evidence</em>: short strings that name what it showed or did.
 * Scoring matches evidence and never arguments, so two routes to the same knowledge or effect are
 * equal. By default a call's evidence is the tool's name with its {@linkplain Canonical canonical}
 * arguments. A tool that takes a batch, a filter or a query says more through {@link #proving}.
 *
 * @param <A> the record of arguments
 * @param <R> the result, which the caller is shown as JSON, or as it is if it is a string
 */
@Api
public final class Tool<A extends Record, R> {
  /** What a call does to the business. */
  public enum Kind {
    READ,
    WRITE,
    /** Passes the customer to a person. It stores nothing, yet must not be done needlessly. */
    HANDOFF
  }

  /** Names what one successful call showed or did. */
  @FunctionalInterface
  public interface Evidence<A, R> {
    /** {@code before} is the world as the call found it. */
    List<String> of(View before, A arguments, R result);
  }

  /** A result with its evidence, which is worked out only if a scorer asks. */
  record Answer(Object result, Supplier<List<String>> evidence) {}

  private final Kind kind;
  private final ToolSpec spec;
  private final Class<A> type;
  private final Function<ObjectNode, Object> binder;
  private final BiFunction<Transaction, A, R> body;
  private final Evidence<A, R> evidence;
  private final List<Act> acts;

  private Tool(
      Kind kind,
      ToolSpec spec,
      Class<A> type,
      Function<ObjectNode, Object> binder,
      BiFunction<Transaction, A, R> body,
      Evidence<A, R> evidence,
      List<Act> acts) {
    this.kind = kind;
    this.spec = spec;
    this.type = type;
    this.binder = binder;
    this.body = body;
    this.evidence = evidence;
    this.acts = acts;
  }

  public static <A extends Record, R> Tool<A, R> read(
      String name, String description, Class<A> arguments, BiFunction<View, A, R> body) {
    return of(Kind.READ, name, description, arguments, body::apply);
  }

  public static <A extends Record, R> Tool<A, R> write(
      String name, String description, Class<A> arguments, BiFunction<Transaction, A, R> body) {
    return of(Kind.WRITE, name, description, arguments, body);
  }

  public static <A extends Record> Tool<A, String> handoff(
      String name, String description, Class<A> arguments, String answer) {
    return of(Kind.HANDOFF, name, description, arguments, (db, given) -> answer)
        .proving((before, given, result) -> List.of(name));
  }

  /**
   * A tool whose arguments are declared as data. A read may store {@link dev.parley.world.Scratch}
   * rows, and nothing else.
   */
  public static <R> Tool<Arguments, R> declared(
      Kind kind,
      String name,
      String description,
      List<? extends Parameter<?>> parameters,
      BiFunction<Transaction, Arguments, R> body) {
    return of(kind, name, description, Arguments.class, Arguments.shapeOf(parameters), body);
  }

  /** A tool that another program runs. Here it is only shown to agents and spoken of. */
  public static Tool<Arguments, String> remote(Kind kind, ToolSpec spec) {
    return new Tool<>(
        kind,
        spec,
        Arguments.class,
        given -> Arguments.NONE,
        (db, given) -> {
          throw new IllegalStateException(spec.name() + " does not run in this process");
        },
        (before, given, result) -> List.of(),
        List.of());
  }

  private static <A extends Record, R> Tool<A, R> of(
      Kind kind,
      String name,
      String description,
      Class<A> type,
      BiFunction<Transaction, A, R> body) {
    return of(kind, name, description, type, new RecordShape(type), body);
  }

  private static <A extends Record, R> Tool<A, R> of(
      Kind kind,
      String name,
      String description,
      Class<A> type,
      Shape shape,
      BiFunction<Transaction, A, R> body) {
    return new Tool<>(
        kind,
        new ToolSpec(name, description, shape.schema()),
        type,
        given -> shape.bind(given, ""),
        body,
        (before, arguments, result) -> List.of(name + " " + Canonical.text(arguments)),
        List.of());
  }

  /** This tool with its own rule for evidence. */
  public Tool<A, R> proving(Evidence<A, R> rule) {
    return new Tool<>(kind, spec, type, binder, body, rule, acts);
  }

  /**
   * This tool with the words for what it does, against which an agent's claims are checked. Once a
   * write that declares none has succeeded, no claim that something was done is judged.
   */
  public Tool<A, R> spokenOf(Act... spoken) {
    return new Tool<>(kind, spec, type, binder, body, evidence, List.of(spoken));
  }

  /** This tool with a step that edits a copy of the arguments, or refuses them, before binding. */
  public Tool<A, R> screening(Consumer<ObjectNode> screen) {
    Function<ObjectNode, Object> screened =
        given -> {
          ObjectNode copy = given.deepCopy();
          screen.accept(copy);
          return binder.apply(copy);
        };
    return new Tool<>(kind, spec, type, screened, body, evidence, acts);
  }

  /** This tool with an edited copy of its schema, for when another party fixed how that reads. */
  public Tool<A, R> advertising(Consumer<ObjectNode> edit) {
    ObjectNode schema = spec.parameters().deepCopy();
    edit.accept(schema);
    ToolSpec edited = new ToolSpec(spec.name(), spec.description(), schema);
    return new Tool<>(kind, edited, type, binder, body, evidence, acts);
  }

  public String name() {
    return spec.name();
  }

  public Kind kind() {
    return kind;
  }

  public List<Act> acts() {
    return acts;
  }

  public ToolSpec spec() {
    return spec;
  }

  /** The call that an agent would send with these arguments. */
  public Invocation call(A arguments) {
    return new Invocation(name(), (ObjectNode) Json.tree(arguments));
  }

  /** Runs the tool from Java, as a generator does to learn the right answer. */
  public R apply(Transaction db, A arguments) {
    return body.apply(db, arguments);
  }

  A bind(ObjectNode arguments) {
    return type.cast(binder.apply(arguments));
  }

  Answer answer(Transaction db, A arguments) {
    View before = db.commit();
    R result = apply(db, arguments);
    return new Answer(result, () -> evidence.of(before, arguments, result));
  }
}
