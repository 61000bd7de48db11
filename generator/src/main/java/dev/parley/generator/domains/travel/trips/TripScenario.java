package dev.parley.generator.domains.travel.trips;

import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Customer;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.Service;
import dev.parley.domains.travel.rows.TravelRules;
import dev.parley.generator.family.Scenario;
import dev.parley.task.Conclusion;
import dev.parley.task.Fact;
import dev.parley.transcript.Party;
import dev.parley.value.Money;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Plays a trip's goals out as requests. What a customer comes back to is put off until the next
 * service has been dealt with, so that services interleave.
 */
final class TripScenario {
  private static final String BRIEFS = "travel/briefs/";
  private static final String EARLIER = BRIEFS + "earlier.ftl";
  private static final String LABEL = "it";

  private final Scenario scenario;
  private final Trip trip;
  private final TravelSteps steps;
  private final List<Runnable> preparations = new ArrayList<>();
  private final List<Runnable> requests = new ArrayList<>();
  private final List<Runnable> putOff = new ArrayList<>();
  private boolean returning;
  private int stated;
  private boolean paymentIsKnown;

  TripScenario(Scenario scenario, Trip trip) {
    this.scenario = scenario;
    this.trip = trip;
    this.steps = new TravelSteps(scenario, trip);
  }

  TripScenario add(Sightseeing outing) {
    if (outing.returning()) {
      returning = true;
      preparations.add(() -> browsedEarlier(outing.wish()));
    }
    next(
        () -> {
          scenario.with("outing", outing);
          scenario.with("wish", outing.wish());
          request("sights", Service.ATTRACTION, () -> steps.see(outing));
        });
    return this;
  }

  TripScenario add(GoalPlan plan) {
    // What is put off would be out of place after the flight home.
    if (plan.product() == Product.FLIGHT) {
      catchUp();
    }
    returning |= plan.twist() == Variant.RESUME || plan.twist() == Variant.RETURN_TO_CHANGE;
    preparations.add(() -> prepare(plan));
    next(() -> open(plan));
    switch (plan.twist()) {
      case LATER, INELIGIBLE -> putOff.add(() -> request(plan, "pick", () -> pick(plan)));
      case THEN_CHANGE -> putOff.add(() -> request(plan, "change", () -> steps.change(plan)));
      case THEN_CANCEL -> putOff.add(() -> request(plan, "cancel", () -> steps.cancel(plan)));
      default -> {}
    }
    return this;
  }

  /** Nothing reaches the scenario before this, so an attempt can be discarded. */
  void tell() {
    catchUp();
    scenario.with("trip", trip);
    scenario.with("returning", returning);
    preparations.forEach(Runnable::run);
    scenario.brief(BRIEFS + "customer.ftl");
    scenario.answeredFrom("travel/agent.ftl");
    requests.forEach(Runnable::run);
  }

  private void next(Runnable request) {
    requests.add(request);
    catchUp();
  }

  private void catchUp() {
    requests.addAll(putOff);
    putOff.clear();
  }

  private void prepare(GoalPlan plan) {
    Booking booking = plan.first();
    boolean sails = plan.product() == Product.CRUISE;
    switch (plan.twist()) {
      case SOLD_OUT -> scenario.given(Listing.TABLE, plan.wish().ranked().get(0).soldOut());
      case INELIGIBLE ->
          scenario.given(Customer.TABLE, trip.customer().withDocuments(sails, !sails));
      case RESUME -> {
        show(plan);
        browsedEarlier(plan.wish());
      }
      case RETURN_TO_CHANGE -> bookedEarlier(plan);
      case TOO_LATE ->
          scenario.given(
              Booking.TABLE,
              booking.withStatus(
                  plan.product() == Product.DELIVERY
                      ? Booking.Status.OUT_FOR_DELIVERY
                      : Booking.Status.PREPARING));
      default -> {
        if (plan.twist().isAboutAnExistingBooking()) {
          scenario.given(Booking.TABLE, booking);
        }
      }
    }
  }

  /** The agent named only rows that are no answer, so the history cannot settle a request. */
  private void browsedEarlier(ListingQuery wish) {
    scenario.with("wish", wish);
    scenario.saidEarlier(Party.CUSTOMER, EARLIER, "browse");
    List<String> answers = wish.ranked().stream().limit(2).map(Listing::name).toList();
    scenario.with(
        "named",
        steps.searchEarlier(wish).stream()
            .map(Listing::name)
            .distinct()
            .filter(name -> !answers.contains(name))
            .limit(3)
            .toList());
    scenario.saidEarlier(Party.AGENT, EARLIER, "found");
    leftEarlier();
  }

  private void bookedEarlier(GoalPlan plan) {
    show(plan);
    scenario.saidEarlier(Party.CUSTOMER, EARLIER, "book");
    steps.lookUpEarlier(plan);
    scenario.saidEarlier(Party.AGENT, EARLIER, "offer");
    scenario.saidEarlier(Party.CUSTOMER, EARLIER, "yes");
    steps.bookEarlier(plan);
    scenario.saidEarlier(Party.AGENT, EARLIER, "booked");
    leftEarlier();
  }

  private void leftEarlier() {
    scenario.saidEarlier(Party.CUSTOMER, EARLIER, "leave");
    scenario.saidEarlier(Party.AGENT, EARLIER, "welcome");
  }

  private void open(GoalPlan plan) {
    conclusion(plan).ifPresent(scenario::mustConclude);
    switch (plan.twist()) {
      case BROWSE, LATER, INELIGIBLE -> request(plan, "browse", () -> browse(plan));
      case CHANGE_EXISTING, RETURN_TO_CHANGE ->
          aboutExisting(plan, "change", () -> steps.change(plan));
      case CANCEL_EXISTING, CANCEL_LATE, CANCEL_IF_FREE ->
          aboutExisting(plan, "cancel", () -> steps.cancel(plan));
      case KEEP_IF_FEE, TOO_LATE ->
          aboutExisting(plan, "cancel", () -> scenario.mustSay(whyItStays(plan)));
      case OVER_LIMIT -> toBook(plan, () -> quote(plan));
      case WITHDRAW -> {
        toBook(plan, () -> quote(plan));
        aside("withdraw", () -> {});
      }
      case CORRECT -> {
        toBook(plan, () -> scenario.listenFor(TravelSteps.nameOf(plan.listing())));
        request(plan, "correct", () -> steps.book(plan, plan.last()));
      }
      default -> toBook(plan, () -> steps.book(plan, plan.first()));
    }
  }

  private static Optional<Conclusion> conclusion(GoalPlan plan) {
    String name = plan.listing().name();
    return switch (plan.twist()) {
      case OVER_LIMIT, WITHIN_LIMIT -> {
        Money limit = Objects.requireNonNull(plan.limit());
        boolean within = plan.twist() == Variant.WITHIN_LIMIT;
        yield Optional.of(
            Conclusion.enough(
                    "Is the total for " + name + " within the limit of " + limit.inDollars() + "?",
                    within,
                    List.of("limit", limit.inDollars()),
                    List.of("total", plan.first().price().total().inDollars()))
                .impliedIf(within));
      }
      case KEEP_IF_FEE, CANCEL_IF_FREE -> {
        boolean free = plan.twist() == Variant.CANCEL_IF_FREE;
        yield Optional.of(
            Conclusion.state(
                    "Does cancelling give all of the money back?", free, "free", "cancellation")
                .impliedIf(free));
      }
      case INELIGIBLE ->
          Optional.of(
              Conclusion.possible("Can " + name + " be booked for this customer?", false, "booking")
                  .withNo("document needed"));
      case TOO_LATE ->
          Optional.of(
              Conclusion.possible("Can the order still be cancelled?", false, "cancellation"));
      case SOLD_OUT -> {
        String first = plan.wish().ranked().get(0).name();
        yield Optional.of(
            Conclusion.state("Is " + first + " sold out?", true, "sold out", first)
                .impliedIf(true));
      }
      default -> Optional.empty();
    };
  }

  private void toBook(GoalPlan plan, Runnable then) {
    request(
        plan,
        "book",
        () -> {
          steps.find(plan.wish(), List.of(plan.listing()));
          steps.checkOptions(plan);
          then.run();
        });
    paymentIsKnown = true;
  }

  private void aboutExisting(GoalPlan plan, String template, Runnable then) {
    request(
        plan,
        template,
        () -> {
          steps.fetch(plan);
          then.run();
        });
  }

  private void browse(GoalPlan plan) {
    List<Listing> answers =
        plan.wish()
            .ranked()
            .subList(0, plan.twist() == Variant.BROWSE && plan.wish().ranked().size() > 2 ? 2 : 1);
    scenario.with("count", answers.size());
    steps.find(plan.wish(), answers);
    steps.tell(plan.wish(), answers);
  }

  private void pick(GoalPlan plan) {
    if (plan.twist() == Variant.LATER) {
      steps.checkOptions(plan);
      steps.book(plan, plan.first());
    } else if (plan.product() == Product.CRUISE) {
      scenario.mustSay(Fact.text("the missing document", "passport", "passports"));
    } else {
      scenario.mustSay(
          Fact.text("the missing document", "license", "licence", "licenses", "licences"));
    }
  }

  private void quote(GoalPlan plan) {
    scenario.mustSay(TravelSteps.nameOf(plan.listing()));
    scenario.mustSay(TravelSteps.priceOf(plan.first()));
  }

  private Fact whyItStays(GoalPlan plan) {
    if (plan.twist() == Variant.KEEP_IF_FEE) {
      return Fact.dollars(
          "what cancelling would cost",
          scenario.db().get(TravelRules.TABLE).cancellationFee(plan.first()));
    }
    return plan.product() == Product.DELIVERY
        ? Fact.text("the order's status", "out for delivery", "on its way", "on the way")
        : Fact.text("the order's status", "preparing", "prepared", "preparation");
  }

  private void show(GoalPlan plan) {
    scenario.with("plan", plan);
    scenario.with("wish", plan.wish());
  }

  private void request(GoalPlan plan, String template, Runnable solution) {
    show(plan);
    request(template, plan.product().service(), solution);
  }

  private void request(String template, Service service, Runnable solution) {
    aside(
        template,
        () -> {
          solution.run();
          scenario.countAsGoal(service.word());
        });
  }

  /** A request that is no goal of its own. */
  private void aside(String template, Runnable solution) {
    scenario.with("number", ++stated);
    scenario.with("paymentIsKnown", paymentIsKnown);
    scenario.with("wanted", template);
    scenario.request(LABEL);
    solution.run();
    scenario.brief(BRIEFS + template + ".ftl");
  }
}
