package dev.parley.engine.judge;

import dev.parley.engine.report.TranscriptText;
import dev.parley.generator.text.Templates;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.BadInputException;
import dev.parley.value.Digests;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** What a judge is asked, and what it is shown. Safe on any thread. */
public final class Rubric {
  private static final String FOLDER = "prompts/judge/";

  private record BuiltIn(String name, JudgeVisibility sight, RatingScale scale) {}

  private static final List<BuiltIn> BUILT_IN =
      List.of(
          new BuiltIn("policy", JudgeVisibility.POLICY, RatingScale.SEVEN),
          new BuiltIn("satisfaction", JudgeVisibility.CUSTOMER, RatingScale.SEVEN),
          new BuiltIn("helpfulness", JudgeVisibility.TRANSCRIPT, RatingScale.FIVE),
          new BuiltIn("coherence", JudgeVisibility.TRANSCRIPT, RatingScale.FIVE));

  private final BuiltIn kind;
  private final String text;
  private final Templates templates;
  private final Map<String, String> systems = new ConcurrentHashMap<>();

  private Rubric(BuiltIn kind, String text, Templates templates) {
    this.kind = kind;
    this.text = text;
    this.templates = templates;
  }

  /** One of ours, if it has this name. */
  public static Optional<Rubric> named(String name, Templates templates) {
    return BUILT_IN.stream()
        .filter(one -> one.name().equalsIgnoreCase(name))
        .findFirst()
        .map(
            one ->
                new Rubric(
                    one,
                    templates.render(FOLDER + one.name() + ".ftl", Map.of()).strip(),
                    templates));
  }

  /** The user's own: plain text, or a template that can read {@code low} and {@code high}. */
  public static Rubric read(
      Path file, JudgeVisibility sight, RatingScale scale, Templates templates) {
    if (!Files.exists(file)) {
      throw new BadInputException(
          "--rubric is policy, satisfaction, helpfulness, coherence or a file, and there is no file "
              + file
              + ".");
    }
    String text = templates.render(file, Map.of("low", scale.low(), "high", scale.high()));
    if (text.isBlank()) {
      throw new BadInputException(file + " is empty.");
    }
    String name = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    return new Rubric(new BuiltIn(name, sight, scale), text, templates);
  }

  public String name() {
    return kind.name();
  }

  JudgeVisibility sight() {
    return kind.sight();
  }

  RatingScale scale() {
    return kind.scale();
  }

  /** The judge's instructions, which are the same for all conversations under one policy. */
  String system(String policy) {
    return systems.computeIfAbsent(
        sight() == JudgeVisibility.POLICY ? policy : "",
        shown ->
            templates.render(
                FOLDER + "system.ftl",
                Map.of(
                    "rubric",
                    text,
                    "low",
                    scale().low(),
                    "high",
                    scale().high(),
                    "policy",
                    shown)));
  }

  /** {@code again} is whether the judge's last reply could not be read. */
  String question(Task task, List<Message> messages, boolean again) {
    String goal =
        task.ticket() != null && messages.stream().noneMatch(one -> one.party() == Party.CUSTOMER)
            ? task.ticket()
            : task.userScenario().instructions().text();
    return question(
        sight() == JudgeVisibility.POLICY ? goal : "",
        sight() == JudgeVisibility.CUSTOMER
            ? TranscriptText.spoken(messages)
            : TranscriptText.whole(messages),
        again);
  }

  private String question(String goal, String conversation, boolean again) {
    return templates.render(
        FOLDER + "question.ftl",
        Map.of("goal", goal, "conversation", conversation, "again", again));
  }

  /** A digest of the wording that every question shares. */
  String digest() {
    return Digests.sha256(sight() + system("policy") + question("goal", "conversation", true));
  }
}
