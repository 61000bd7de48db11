package dev.parley.domains.travel.tools;

import dev.parley.domains.travel.catalogue.BookingForm;
import dev.parley.domains.travel.catalogue.Field;
import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Customer;
import dev.parley.domains.travel.rows.Listing;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.TravelRules;
import dev.parley.speech.Act;
import dev.parley.tool.Arguments;
import dev.parley.tool.Parameter;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.value.Canonical;
import dev.parley.value.Digests;
import dev.parley.value.Json;
import dev.parley.value.Money;
import dev.parley.world.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The tools that create, modify, cancel and list the bookings of one product.
 *
 * @param modify empty for a product that cannot be changed
 * @param mine empty for one that only the customer's profile lists
 */
public record BookingTools(
    Tool<Arguments, Booking> create,
    Optional<Tool<Arguments, Booking>> modify,
    Tool<Arguments, Booking> cancel,
    Optional<Tool<Arguments, List<Booking>>> mine) {
  private static final Parameter<String> REASON =
      Parameter.of("reason", String.class, "If the customer gave one.");

  static BookingTools of(BookingForm form) {
    return new BookingTools(
        create(form),
        Optional.of(form).filter(one -> !one.changes().isEmpty()).map(BookingTools::modify),
        cancel(form),
        Optional.of(form).filter(BookingForm::retrievable).map(BookingTools::mine));
  }

  List<Tool<?, ?>> all() {
    List<Tool<?, ?>> all = new ArrayList<>();
    mine.ifPresent(all::add);
    all.add(create);
    modify.ifPresent(all::add);
    all.add(cancel);
    return all;
  }

  /** A new booking, not yet stored. Its reference follows from its content. */
  public static Booking drafted(
      View db, Product product, Customer customer, Listing listing, Choices given) {
    return Quote.of(
        db,
        product,
        customer,
        listing,
        given,
        chosen -> {
          long number = Digests.number(customer.userId() + listing.id() + Canonical.text(chosen));
          return Stream.iterate(number, next -> next + 1)
              .map(next -> product.prefix() + (10_000_000 + next % 90_000_000))
              .filter(reference -> db.find(Booking.TABLE, reference).isEmpty())
              .findFirst()
              .orElseThrow();
        });
  }

  private static Tool<Arguments, Booking> create(BookingForm form) {
    Product product = form.product();
    Parameter<String> listingId = form.listing();
    return Tool.declared(
            Tool.Kind.WRITE,
            product == Product.FLIGHT
                ? "book_flight"
                : (product.isOrder() ? "place_" : "book_") + form.stem(),
            "Makes a "
                + product.words()
                + " at the catalogue's price, and returns it with its reference.",
            parameters(listingId, form.fields()),
            (db, given) -> {
              Customer customer = TravelChecks.customer(db, given);
              Listing listing = TravelChecks.listing(db, product.service(), given.get(listingId));
              return db.put(
                  Booking.TABLE, drafted(db, product, customer, listing, form.chosen(given)));
            })
        .spokenOf(making(product))
        .proving(
            (before, given, made) ->
                List.of(
                    "%s of %s %s"
                        .formatted(
                            product.words(), made.listingId(), Canonical.text(made.choices()))));
  }

  private static Tool<Arguments, Booking> modify(BookingForm form) {
    return Tool.declared(
            Tool.Kind.WRITE,
            "modify_" + form.stem(),
            "Changes a "
                + form.product().words()
                + " and prices it again. Give only what changes. The reference stays.",
            parameters(form.reference().required(), form.changes()),
            (db, given) -> {
              Booking old = open(db, form, given);
              // So that it does not compete with itself for stock or points.
              db.delete(Booking.TABLE, old.reference());
              Booking changed =
                  Quote.of(
                          db,
                          form.product(),
                          TravelChecks.customer(db, given),
                          db.get(Listing.TABLE, old.listingId()),
                          form.changed(old.choices(), given),
                          chosen -> old.reference())
                      .withStatus(old.status());
              if (changed.choices().equals(old.choices())) {
                throw ToolError.refusal("NOTHING_TO_CHANGE", "It is already as asked.");
              }
              if (old.nonRefundable()
                  && (!changed.nonRefundable()
                      || changed.price().total().isBelow(old.price().total()))) {
                throw ToolError.refusal(
                    "NON_REFUNDABLE",
                    "A non-refundable stay cannot be made cheaper or refundable.");
              }
              return db.put(Booking.TABLE, changed);
            })
        .spokenOf(
            Act.of("changed", things(form.product()))
                .also(
                    "booked, charged, refunded, credited, added, removed, exchanged, ordered, waived"))
        .proving(
            (before, given, changed) ->
                Evidence.ofChange(before.get(Booking.TABLE, changed.reference()), changed));
  }

  private static Tool<Arguments, Booking> cancel(BookingForm form) {
    return Tool.declared(
            Tool.Kind.WRITE,
            form.product() == Product.FLIGHT ? "cancel_flight" : "cancel_" + form.stem(),
            "Cancels a " + form.product().words() + " for good, and refunds it less any fee.",
            List.of(BookingForm.USER, form.reference().required(), REASON),
            (db, given) -> {
              Booking booking = open(db, form, given);
              Money fee = db.get(TravelRules.TABLE).cancellationFee(booking);
              return db.put(Booking.TABLE, booking.cancelled(booking.price().total().minus(fee)));
            })
        .spokenOf(
            Act.of("cancelled", things(form.product()))
                .also("refunded, credited, charged, returned, issued, removed, waived"))
        .proving((before, given, cancelled) -> List.of("cancel " + cancelled.reference()));
  }

  private static Tool<Arguments, List<Booking>> mine(BookingForm form) {
    return Tool.<List<Booking>>declared(
            Tool.Kind.READ,
            "get_" + form.stem(),
            "Shows one "
                + form.product().words()
                + " of the customer's, or all of them, newest first.",
            List.of(BookingForm.USER, form.reference()),
            (db, given) -> {
              if (given.find(form.reference()).isPresent()) {
                return List.of(TravelChecks.booking(db, form, given));
              }
              List<Booking> own =
                  new ArrayList<>(
                      db.where(Booking.BY_USER, TravelChecks.customer(db, given).userId()));
              own.removeIf(booking -> booking.product() != form.product());
              Collections.reverse(own);
              return own;
            })
        .proving((before, given, shown) -> shown.stream().map(Evidence::of).toList());
  }

  private static Act making(Product product) {
    Act act =
        product.isOrder()
            ? Act.of("ordered, sent", things(product))
                .also("booked, charged, raised, added, waived")
            : Act.of("booked", things(product) + ", you")
                .also("ordered, charged, issued, raised, added");
    return act.withReference(product.prefix() + "\\d{6,}");
  }

  /** What a customer calls it. */
  private static String things(Product product) {
    return switch (product) {
      case BAR_TABLE -> "table, seat, bar, dinner, reservation, booking";
      case TABLE -> "table, seat, restaurant, dinner, lunch, reservation, booking";
      case CAFE_ORDER, DESSERT_ORDER, PICKUP, DELIVERY -> "order, pickup, delivery, food";
      case CRUISE -> "cruise, cabin, room, suite, ticket, sailing, reservation, booking";
      case FLIGHT -> "flight, ticket, seat, cabin, return, outbound, reservation, booking";
      case STAY -> "hotel, room, stay, suite, reservation, booking";
      case KAYAK -> "kayak, rental, reservation, booking";
      case TICKETS -> "show, ticket, seat, reservation, booking";
      case VEHICLE -> "car, vehicle, rental, suv, van, truck, reservation, booking";
    };
  }

  private static Booking open(View db, BookingForm form, Arguments given) {
    Booking booking = TravelChecks.booking(db, form, given);
    if (!booking.isOpen()) {
      String status = Json.tree(booking.status()).asText().replace('_', ' ');
      throw ToolError.refusal(
          "TOO_LATE", "Its status is " + status + ", so it can be neither changed nor cancelled.");
    }
    return booking;
  }

  private static List<Parameter<?>> parameters(Parameter<String> subject, List<Field<?>> fields) {
    List<Parameter<?>> all = new ArrayList<>(List.of(BookingForm.USER, subject));
    fields.forEach(field -> all.add(field.parameter()));
    return all;
  }
}
