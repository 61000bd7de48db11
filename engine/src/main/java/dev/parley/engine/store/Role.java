package dev.parley.engine.store;

import dev.parley.engine.model.ModelSettings;
import dev.parley.script.UserStyle;
import dev.parley.value.Json;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who played one side of a run.
 *
 * @param implementation the value of {@code --agent} or {@code --user}, or the name of a built-in
 *     player
 * @param model null for a built-in player
 * @param promptSha256 of the instructions and tool descriptions that the model was given
 * @param instructionSha256 of the file given as {@code --agent-instruction}, if one was
 * @param toolDescriptionsSha256 of the file given as {@code --tool-descriptions}, if one was
 * @param guidelines null unless the agent was given some
 * @param trial null unless this is a reader that has been tried
 * @param style null unless this is a difficult customer
 */
@RecordBuilder
public record Role(
    String implementation,
    @Nullable ModelSettings model,
    @Nullable String promptSha256,
    @Nullable String instructionSha256,
    @Nullable String toolDescriptionsSha256,
    @Nullable Guidance guidelines,
    @Nullable ReaderTrial trial,
    @Nullable Style style)
    implements RoleBuilder.With {

  /**
   * A value of {@code --user-style}.
   *
   * @param promptSha256 of what a model is told of it; null for the scripted customer
   */
  public record Style(UserStyle name, @Nullable String promptSha256) {}

  /** The implementation of a judge that is a {@link dev.parley.engine.benchmark.ChatReader}. */
  public static final String READER = "reader";

  /** The name of the customer of solo mode, who never speaks. */
  public static final String NOBODY = "dummy_user";

  /** A role with no trial. */
  public Role(
      String implementation,
      @Nullable ModelSettings model,
      @Nullable String promptSha256,
      @Nullable String instructionSha256,
      @Nullable String toolDescriptionsSha256,
      @Nullable Guidance guidelines) {
    this(
        implementation,
        model,
        promptSha256,
        instructionSha256,
        toolDescriptionsSha256,
        guidelines,
        null,
        null);
  }

  /** A role in our own wording. */
  public Role(String implementation, @Nullable ModelSettings model, @Nullable String promptSha256) {
    this(implementation, model, promptSha256, null, null, null);
  }

  public static Role builtIn(String name) {
    return new Role(name, null, null);
  }

  /** An agent that is no built-in one, and whose model Parley does not call. */
  public static Role outside(String implementation, String name, String url) {
    return new Role(
        implementation,
        new ModelSettings(name, "none", url, null, List.of(), false, Json.object()),
        null);
  }

  public UserStyle userStyle() {
    return style == null ? UserStyle.COOPERATIVE : style.name();
  }

  /** Its name and, if it is a difficult customer, its style. */
  public String nameAndStyle() {
    return style == null ? name() : name() + ", " + style.name().word();
  }

  /** Whether Parley itself sends this role's requests to a model. */
  public boolean callsModel() {
    return model != null && !model.dialect().equals("none");
  }

  /** The model's name, or the built-in player's. */
  public String name() {
    return model == null ? implementation : model.model();
  }
}
