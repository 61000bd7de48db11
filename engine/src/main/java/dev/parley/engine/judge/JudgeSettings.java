package dev.parley.engine.judge;

import dev.parley.engine.model.ModelSettings;
import dev.parley.engine.report.Formats;
import dev.parley.io.StoredFormat;
import dev.parley.value.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The judge that rated a run, as {@code judge.json} holds it.
 *
 * @param model null for ratings that were made elsewhere, as is {@code rubricSha256}
 */
public record JudgeSettings(
    int formatVersion,
    String name,
    String rubric,
    JudgeVisibility sight,
    RatingScale scale,
    @Nullable ModelSettings model,
    @Nullable String rubricSha256) {
  static final StoredFormat<JudgeSettings> FORMAT = StoredFormat.of(JudgeSettings.class, 1);

  /** {@code name} is null for one made of the rubric's and the model's. */
  public static JudgeSettings of(@Nullable String name, Rubric rubric, ModelSettings model) {
    String usual = rubric.name() + "-" + model.model().replaceFirst(".*/", "");
    return new JudgeSettings(
        FORMAT.version(),
        checked(name, usual),
        rubric.name(),
        rubric.sight(),
        rubric.scale(),
        model,
        rubric.digest());
  }

  public static JudgeSettings imported(
      @Nullable String name, JudgeVisibility sight, RatingScale scale) {
    return new JudgeSettings(
        FORMAT.version(), checked(name, "imported"), "imported", sight, scale, null, null);
  }

  /** The name is that of a folder too. */
  private static String checked(@Nullable String name, String usual) {
    if (name == null) {
      return Formats.shortened(usual, 80).replaceAll("^\\.|[^\\w.-]", "-");
    }
    if (!name.matches("\\w[\\w.-]{0,79}")) {
      throw new BadInputException("--name takes up to 80 letters, digits, dots and hyphens.");
    }
    return name;
  }

  public String describe() {
    return (model == null ? "imported ratings" : model.model() + " with the " + rubric + " rubric")
        + ", "
        + scale;
  }

  /** What differs from {@code earlier} and could change a score, each in words. */
  List<String> changesFrom(JudgeSettings earlier) {
    if (model == null || earlier.model == null || !scale.equals(earlier.scale)) {
      boolean same = describe().equals(earlier.describe()) && sight == earlier.sight;
      return same
          ? List.of()
          : List.of(
              "it was "
                  + earlier.describe()
                  + " and is now "
                  + describe()
                  + (sight == earlier.sight ? "" : ", shown something else"));
    }
    List<String> changes = new ArrayList<>(model.changesFrom(earlier.model));
    if (!Objects.equals(rubricSha256, earlier.rubricSha256)) {
      changes.add(
          rubric.equals(earlier.rubric)
              ? "the rubric's wording has changed"
              : "the rubric was " + earlier.rubric + " and is now " + rubric);
    }
    return changes;
  }
}
