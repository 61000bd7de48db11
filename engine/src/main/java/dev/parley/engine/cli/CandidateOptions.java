package dev.parley.engine.cli;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.choose.Chooser;
import dev.parley.value.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/**
 * The options that make one agent, and the rules by which a command line and a config file name
 * several.
 *
 * @param name null until one is given or derived
 */
record CandidateOptions(@Nullable String name, List<GivenOption> options) {
  private static final String AGENT = "--agent";
  private static final String MODEL = "--agent-llm";
  private static final String MODEL_ARGUMENTS = "--agent-llm-args";
  private static final String URL = "--agent-url";

  private static final Set<String> FOR_MODELS = Set.of(AGENT, MODEL, MODEL_ARGUMENTS);
  private static final Set<String> FOR_PROMPTS =
      Set.of(
          "--agent-instruction",
          "--tool-descriptions",
          "--guidelines",
          "--min-support",
          "--allow-seen-tasks");
  private static final Set<String> FOR_DEPLOYED =
      CommandSpec.forAnnotatedObject(new DeployedOptions()).optionsMap().keySet();

  /** No two deployed agents can have the same one of these, or should see one another's. */
  private static final Set<String> NEVER_SHARED =
      Set.of("--agent-name", "--agent-header", "--mcp-port", "--mcp-url");

  /** The arguments that say where a model's requests go, and with which key. */
  private static final Pattern ROUTING = Pattern.compile("api_base|base_url|api_key|headers");

  /** Whether the option can differ between candidates. */
  static boolean isOwn(GivenOption given) {
    return Stream.of(FOR_MODELS, FOR_PROMPTS, FOR_DEPLOYED)
        .anyMatch(names -> names.contains(given.name()));
  }

  /** Whether it names a candidate. {@code --agent two_stage} only says how a model plays. */
  static boolean isAnchor(GivenOption given) {
    return given.name().equals(MODEL)
        || given.name().equals(URL)
        || (given.name().equals(AGENT)
            && !PlayerOptions.WITH_MODEL.contains(
                String.valueOf(given.value()).toLowerCase(Locale.ROOT)));
  }

  /** The file's candidates and then the command line's, each with a name of its own. */
  static List<CandidateOptions> of(List<GivenOption> typed, ConfigFile config) {
    List<GivenOption> own = typed.stream().filter(CandidateOptions::isOwn).toList();
    List<GivenOption> top = config.options().stream().filter(CandidateOptions::isOwn).toList();
    boolean typedAnchor = own.stream().anyMatch(CandidateOptions::isAnchor);
    List<CandidateOptions> all = new ArrayList<>();
    for (CandidateOptions listed : config.candidates()) {
      CandidateOptions whole = listed.withDefaults(top);
      if (whole.anchor().isEmpty()) {
        throw new BadInputException(
            "Candidate %s of the config file needs an agent, agent-llm or agent-url."
                .formatted(all.size() + 1));
      }
      all.add(typedAnchor ? whole : whole.with(own));
    }
    if (typedAnchor) {
      split(own).forEach(one -> all.add(one.withDefaults(top)));
    } else if (all.isEmpty()) {
      all.addAll(split(GivenOption.over(own, top)));
    }
    return named(all);
  }

  /**
   * An option belongs to the candidate before it. One that comes only before all the candidates, or
   * only after them, is for all that can take it. Several values make a variant each.
   */
  private static List<CandidateOptions> split(List<GivenOption> line) {
    List<GivenOption> leading = line.stream().takeWhile(given -> !isAnchor(given)).toList();
    List<CandidateOptions> groups = new ArrayList<>();
    for (GivenOption given : line.subList(leading.size(), line.size())) {
      if (isAnchor(given)) {
        groups.add(new CandidateOptions(null, new ArrayList<>()));
      } else if (GivenOption.isIn(leading, given.name())) {
        throw new BadInputException(
            "Put each " + given.name() + " after the candidate that it is for.");
      }
      groups.get(groups.size() - 1).options.add(given);
    }
    List<CandidateOptions> all = new ArrayList<>();
    for (CandidateOptions group : groups) {
      List<GivenOption> lent =
          line.stream().filter(given -> !isAnchor(given) && group.borrows(given, groups)).toList();
      // One that this candidate cannot take is dropped if another can, and refused later if not.
      List<GivenOption> kept =
          group.options.stream()
              .filter(given -> isAnchor(given) || group.takes(given) || !isShared(given, groups))
              .toList();
      all.addAll(variants(GivenOption.over(kept, lent)));
    }
    return all;
  }

  private boolean borrows(GivenOption given, List<CandidateOptions> groups) {
    List<CandidateOptions> holders = holders(given, groups);
    if (!isShared(given, groups)) {
      return holders.isEmpty();
    }
    // The same model again is the variant without it, and a key must not reach another provider.
    boolean routes =
        given.name().equals(MODEL_ARGUMENTS)
            && ROUTING.matcher(String.valueOf(given.value())).find();
    return takes(given)
        && holders.stream()
            .noneMatch(
                other ->
                    other.anchor().equals(anchor())
                        || (routes && other.takes(given) && !other.provider().equals(provider())));
  }

  private String provider() {
    return anchor().map(GivenOption::value).orElse("").replaceFirst("/.*|^[^/]*$", "");
  }

  private static boolean isShared(GivenOption given, List<CandidateOptions> groups) {
    return holders(given, groups.subList(0, groups.size() - 1)).isEmpty()
        && !NEVER_SHARED.contains(given.name())
        && groups.stream().anyMatch(group -> group.takes(given));
  }

  private static List<CandidateOptions> holders(GivenOption given, List<CandidateOptions> groups) {
    return groups.stream()
        .filter(
            group -> GivenOption.isIn(group.options.subList(1, group.options.size()), given.name()))
        .toList();
  }

  private static List<CandidateOptions> variants(List<GivenOption> options) {
    List<List<GivenOption>> variants = List.of(List.of());
    for (String name : options.stream().map(GivenOption::name).distinct().toList()) {
      List<GivenOption> uses = options.stream().filter(use -> use.name().equals(name)).toList();
      List<List<GivenOption>> choices =
          uses.get(0).option().isMultiValue()
              ? List.of(uses)
              : uses.stream().map(List::of).toList();
      variants =
          variants.stream()
              .flatMap(variant -> choices.stream().map(more -> GivenOption.over(variant, more)))
              .limit(Chooser.MAX_CANDIDATES + 1)
              .toList();
    }
    return variants.stream().map(variant -> new CandidateOptions(null, variant)).toList();
  }

  private Optional<GivenOption> anchor() {
    return options.stream().filter(CandidateOptions::isAnchor).findFirst();
  }

  private boolean takes(GivenOption given) {
    String kind = anchor().map(GivenOption::name).orElse(AGENT);
    return !isAnchor(given)
        && !kind.equals(AGENT)
        && (FOR_PROMPTS.contains(given.name())
            || (kind.equals(MODEL) ? FOR_MODELS : FOR_DEPLOYED).contains(given.name()));
  }

  private CandidateOptions withDefaults(List<GivenOption> defaults) {
    CandidateOptions anchored =
        anchor().isPresent()
            ? this
            : new CandidateOptions(
                name,
                GivenOption.over(
                    options, defaults.stream().filter(CandidateOptions::isAnchor).toList()));
    return new CandidateOptions(
        name,
        GivenOption.over(anchored.options, defaults.stream().filter(anchored::takes).toList()));
  }

  private CandidateOptions with(List<GivenOption> overrides) {
    return new CandidateOptions(
        name, GivenOption.over(overrides.stream().filter(this::takes).toList(), options));
  }

  /** Candidates of one name are told apart by the files in which they differ, or by a number. */
  private static List<CandidateOptions> named(List<CandidateOptions> all) {
    Set<String> taken = new HashSet<>();
    List<CandidateOptions> named = new ArrayList<>();
    for (CandidateOptions one : all) {
      List<CandidateOptions> namesakes =
          all.stream().filter(other -> other.plainName().equals(one.plainName())).toList();
      String apart =
          one.options.stream()
              .filter(given -> given.name().equals(AGENT) || given.option().type() == Path.class)
              .filter(given -> !namesakes.stream().allMatch(other -> other.options.contains(given)))
              .map(given -> String.valueOf(given.value()).replaceFirst(".*[/\\\\]", ""))
              .collect(Collectors.joining(", "));
      String wanted = one.plainName() + (apart.isEmpty() ? "" : " (" + apart + ")");
      String name = wanted;
      for (int copy = 2; !taken.add(name); copy++) {
        name = wanted + " #" + copy;
      }
      named.add(new CandidateOptions(name, one.options));
    }
    return named;
  }

  /** An address loses its login and query, either of which may hold a key. */
  private String plainName() {
    String given =
        options.stream()
            .filter(option -> option.name().equals("--agent-name"))
            .findFirst()
            .or(this::anchor)
            .map(GivenOption::value)
            .filter(Objects::nonNull)
            .orElse("");
    return requireNonNullElse(
        name, given.contains("://") ? given.replaceAll("(?<=://)[^/]*@|[?#].*", "") : given);
  }
}
