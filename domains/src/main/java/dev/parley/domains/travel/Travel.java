package dev.parley.domains.travel;

import dev.parley.domain.Domain;
import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Customer;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.SavedResult;
import dev.parley.domains.travel.rows.Service;
import dev.parley.domains.travel.rows.Session;
import dev.parley.domains.travel.rows.TravelRules;
import dev.parley.domains.travel.tools.NoticeTools;
import dev.parley.domains.travel.tools.TravelTools;
import dev.parley.score.Breakdown;
import dev.parley.score.Divisions;
import dev.parley.task.Task;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.world.Schema;
import dev.parley.world.View;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The travel company's tables, and the tools and policies of each setting. */
public final class Travel implements Domain, Divisions {
  public static final String NAME = "travel";

  private static final Schema SCHEMA =
      Schema.of(
          TravelRules.TABLE,
          Session.TABLE,
          Listing.TABLE,
          Customer.TABLE,
          Booking.TABLE,
          SavedResult.TABLE);
  private static final Map<String, Toolbox> TOOLBOXES =
      ServiceSet.ALL.stream()
          .collect(
              Collectors.toUnmodifiableMap(
                  ServiceSet::name, one -> TravelTools.toolbox(one.services())));
  private static final Toolbox HARD_TOOLS =
      TravelTools.toolbox(ServiceSet.HARD.services(), NoticeTools.SEARCH);
  private static final Map<String, String> SERVICE_OF_TOOL =
      Arrays.stream(Service.values())
          .flatMap(
              service ->
                  TravelTools.of(service).stream()
                      .map(tool -> Map.entry(tool.name(), service.word())))
          .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

  /** Starts the part of the policy that only settings with this service are given. */
  private static final Pattern SECTION = Pattern.compile("(?m)^<!-- service: (\\w+) -->\\R");

  private record Excerpt(String setting, String policy) {}

  private final Map<Excerpt, String> policies = new ConcurrentHashMap<>();

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Schema schema() {
    return SCHEMA;
  }

  @Override
  public Toolbox tools(Task task, Party party) {
    if (party != Party.AGENT) {
      return Toolbox.EMPTY;
    }
    return task.isHard()
        ? HARD_TOOLS
        : Objects.requireNonNull(TOOLBOXES.get(ServiceSet.of(task).name()));
  }

  @Override
  public String customerContext(View world) {
    return Profile.of(world);
  }

  @Override
  public String policyFor(Task task, String policy) {
    ServiceSet setting = ServiceSet.of(task);
    return policies.computeIfAbsent(
        new Excerpt(setting.name(), policy), key -> excerpt(setting, policy));
  }

  @Override
  public Optional<Divisions> divisions() {
    return Optional.of(this);
  }

  @Override
  public List<Breakdown.Group> groupsOf(Task task) {
    ServiceSet setting = ServiceSet.of(task);
    int size = setting.services().size();
    return List.of(
        new Breakdown.Group("setting", setting.name(), ServiceSet.ALL.indexOf(setting)),
        new Breakdown.Group("number of services", Integer.toString(size), size));
  }

  @Override
  public Optional<String> partOf(String tool) {
    return Optional.ofNullable(SERVICE_OF_TOOL.get(tool));
  }

  private static String excerpt(ServiceSet setting, String policy) {
    List<String> offered = setting.services().stream().map(Service::word).toList();
    StringBuilder kept = new StringBuilder();
    boolean wanted = true;
    int from = 0;
    for (Matcher section = SECTION.matcher(policy); section.find(); from = section.end()) {
      kept.append(wanted ? policy.substring(from, section.start()) : "");
      wanted = offered.contains(section.group(1));
    }
    return kept.append(wanted ? policy.substring(from) : "").toString().strip() + "\n";
  }
}
