package dev.parley.domains.travel;

import static dev.parley.domains.travel.rows.Service.ATTRACTION;
import static dev.parley.domains.travel.rows.Service.BAR;
import static dev.parley.domains.travel.rows.Service.CAFE;
import static dev.parley.domains.travel.rows.Service.CRUISE;
import static dev.parley.domains.travel.rows.Service.DESSERT;
import static dev.parley.domains.travel.rows.Service.FLIGHT;
import static dev.parley.domains.travel.rows.Service.FOOD;
import static dev.parley.domains.travel.rows.Service.HOTEL;
import static dev.parley.domains.travel.rows.Service.KAYAK;
import static dev.parley.domains.travel.rows.Service.SHOW;
import static dev.parley.domains.travel.rows.Service.VEHICLE;

import dev.parley.domains.travel.rows.Service;
import dev.parley.task.Task;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The services that one family of tasks offers.
 *
 * @param services in the order in which a trip is planned
 */
public record ServiceSet(String name, List<Service> services) {
  private static final ServiceSet EVERYTHING =
      new ServiceSet(
          "eleven-services",
          List.of(
              FLIGHT, HOTEL, VEHICLE, ATTRACTION, SHOW, FOOD, BAR, CAFE, DESSERT, KAYAK, CRUISE));

  /** T1-Bench's 25, from the smallest to the largest. */
  public static final List<ServiceSet> ALL =
      Stream.concat(
              Arrays.stream(Service.values()).map(ServiceSet::of),
              Stream.of(
                  of(ATTRACTION, CAFE),
                  of(ATTRACTION, DESSERT),
                  of(HOTEL, FOOD),
                  of(HOTEL, VEHICLE),
                  of(SHOW, FOOD),
                  of(VEHICLE, ATTRACTION),
                  of(ATTRACTION, FOOD, CAFE),
                  of(FLIGHT, HOTEL, BAR),
                  of(HOTEL, VEHICLE, FOOD),
                  of(HOTEL, VEHICLE, ATTRACTION),
                  of(FLIGHT, HOTEL, VEHICLE, ATTRACTION),
                  of(HOTEL, VEHICLE, FOOD, BAR),
                  new ServiceSet("eight-services", EVERYTHING.services.subList(0, 8)),
                  EVERYTHING))
          .toList();

  /** That of every hard task. */
  static final ServiceSet HARD =
      new ServiceSet("hard", List.of(FLIGHT, HOTEL, VEHICLE, SHOW, FOOD, BAR, KAYAK));

  private static final Map<String, ServiceSet> BY_NAME =
      ALL.stream().collect(Collectors.toMap(ServiceSet::name, setting -> setting));

  /** The one that the task's family names. A task of any other family is offered everything. */
  public static ServiceSet of(Task task) {
    return task.isHard() ? HARD : BY_NAME.getOrDefault(task.family(), EVERYTHING);
  }

  private static ServiceSet of(Service... services) {
    return new ServiceSet(
        Arrays.stream(services).map(Service::word).collect(Collectors.joining("-")),
        List.of(services));
  }
}
