package dev.parley.domains.travel.catalogue;

import dev.parley.domains.travel.rows.Booking;
import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Payment;
import dev.parley.domains.travel.rows.Product;
import dev.parley.tool.Arguments;
import dev.parley.tool.Parameter;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;

/**
 * How one product is booked, changed and looked up.
 *
 * @param stem what follows the verb in its tools' names
 * @param reference the argument that names one of its bookings
 * @param changes none if it cannot be changed
 * @param retrievable whether a tool lists the customer's bookings of it
 */
public record BookingForm(
    Product product,
    String stem,
    Parameter<String> reference,
    List<Field<?>> fields,
    List<Field<?>> changes,
    boolean retrievable) {
  public static final Parameter<String> USER =
      Parameter.of("user_id", String.class, "The signed-in customer's id.").required();

  private static final Field<Integer> GUESTS = Field.people("number_guests");
  private static final Field<String> GUEST = Field.person("primary_guest_name");
  private static final Field<Boolean> LICENSE = Field.document("has_drivers_license");
  private static final Field<LocalDate> DEPARTURE = Field.start("departure_date");
  private static final List<Field<?>> COUNTER_ORDER =
      List.of(
          Field.ITEMS,
          Field.payment(Payment.CREDIT_CARD, Payment.DEBIT_CARD, Payment.GIFT_CARD),
          Field.PROMO,
          Field.PICKUP_DATE);

  private static final List<BookingForm> ALL =
      Arrays.stream(Product.values()).map(BookingForm::declared).toList();

  public static BookingForm of(Product product) {
    return ALL.get(ALL.stream().map(BookingForm::product).toList().indexOf(product));
  }

  /** The argument that names what is booked. */
  public Parameter<String> listing() {
    return Parameter.of(product.shelf().idColumn(), String.class, "").required();
  }

  public Choices chosen(Arguments given) {
    return applied(fields, Choices.NONE, given);
  }

  public Choices changed(Choices before, Arguments given) {
    return applied(changes, before, given);
  }

  /** The arguments that book these choices. */
  public Arguments toBook(String userId, String listingId, Choices chosen) {
    Arguments given = Arguments.NONE.with(USER, userId).with(listing(), listingId);
    for (Field<?> field : fields) {
      given = field.added(given, chosen);
    }
    return given;
  }

  /** The arguments that name a booking. */
  public Arguments toName(Booking booking) {
    return Arguments.NONE.with(USER, booking.userId()).with(reference, booking.reference());
  }

  /** The arguments that change a booking to these choices. */
  public Arguments toChange(Booking booking, Choices wanted) {
    Arguments given = toName(booking);
    for (Field<?> field : changes) {
      if (!field.get().apply(wanted).equals(field.get().apply(booking.choices()))) {
        given = field.added(given, wanted);
      }
    }
    return given;
  }

  private static Choices applied(List<Field<?>> fields, Choices before, Arguments given) {
    Choices chosen = before;
    for (Field<?> field : fields) {
      chosen = field.applied(chosen, given);
    }
    return chosen;
  }

  private static BookingForm declared(Product product) {
    return switch (product) {
      case BAR_TABLE ->
          reservation(
              product,
              "bar",
              List.of(Field.MOMENT, GUESTS, GUEST, Field.CARD, LICENSE),
              Field.MOMENT.anew(),
              GUESTS.anew(),
              Field.upgrade("upgrade_vip_room", "Adds the VIP room, for a fee."));
      case CAFE_ORDER -> order(product, "cafe", COUNTER_ORDER);
      case CRUISE ->
          reservation(
              product,
              "cruise",
              List.of(
                  DEPARTURE,
                  Field.option("cabin_type", Conditions.CABINS),
                  GUESTS,
                  GUEST,
                  Field.CARD,
                  Field.document("has_passport")),
              DEPARTURE.anew(),
              GUESTS.anew(),
              Field.SUITE);
      case DESSERT_ORDER -> order(product, "dessert", COUNTER_ORDER);
      case FLIGHT -> {
        Field<Integer> passengers = Field.people("number_passengers");
        yield reservation(
            product,
            "flight",
            List.of(DEPARTURE, Field.PASSENGERS, passengers, Field.CARD),
            DEPARTURE.anew(),
            passengers.anew(),
            Field.PASSENGERS.optional());
      }
      case TABLE -> {
        Field<LocalDate> date = Field.start("reservation_date");
        Field<LocalTime> time = Field.time("reservation_time");
        Field<Boolean> room =
            Field.upgrade("has_private_dining", "Adds a private room, for a fee.");
        yield reservation(
            product,
            "food_and_dining",
            List.of(GUEST, GUESTS, date, time, room),
            GUESTS.anew(),
            date.anew(),
            time.anew(),
            room.as("upgrade_private_dining"));
      }
      case PICKUP ->
          order(
              product,
              "food_and_dining_pickup",
              List.of(Field.ITEMS, Field.PAYMENTS, Field.PROMO),
              Field.ITEMS.optional(),
              Field.PAYMENTS.optional());
      case DELIVERY ->
          order(
              product,
              "food_and_dining_delivery",
              List.of(Field.ITEMS, Field.PAYMENTS, Field.PROMO, Field.ADDRESS, Field.INSTRUCTIONS),
              Field.ITEMS.optional(),
              Field.PAYMENTS.optional(),
              Field.ADDRESS.optional(),
              Field.INSTRUCTIONS);
      case STAY -> {
        Field<LocalDate> in = Field.start("check_in_date");
        Field<LocalDate> out = Field.end("check_out_date");
        yield reservation(
            product,
            "hotel",
            List.of(
                Field.ROOM,
                in,
                out,
                Field.payment(Payment.CREDIT_CARD, Payment.DEBIT_CARD, Payment.POINTS)),
            in.anew(),
            out.anew(),
            Field.ROOM.anew());
      }
      case KAYAK -> {
        Field<LocalDate> date = Field.start("date");
        Field<LocalTime> time = Field.time("start_time");
        yield reservation(
            product,
            "kayak",
            List.of(date, time, Field.HOURS),
            date.anew(),
            time.anew(),
            Field.HOURS.anew());
      }
      case TICKETS -> {
        Field<String> section = Field.option("seat_location", Conditions.SECTIONS);
        Field<Integer> tickets = Field.people("number_tickets");
        yield reservation(
            product,
            "live_show",
            List.of(section, tickets, GUEST, Field.CARD),
            section.anew(),
            tickets.anew());
      }
      case VEHICLE -> {
        Field<LocalDate> from = Field.start("start_date");
        Field<LocalDate> until = Field.end("end_date");
        yield reservation(
            product,
            "vehicle_rental",
            List.of(from, until, Field.person("primary_driver_name"), LICENSE),
            from.anew(),
            until.anew());
      }
    };
  }

  private static BookingForm reservation(
      Product product, String service, List<Field<?>> fields, Field<?>... changes) {
    return new BookingForm(
        product,
        service + "_reservation",
        named(product == Product.KAYAK ? "booking_id" : "reservation_id"),
        fields,
        List.of(changes),
        product == Product.STAY || product == Product.TABLE);
  }

  private static BookingForm order(
      Product product, String service, List<Field<?>> fields, Field<?>... changes) {
    return new BookingForm(
        product, service + "_order", named("order_id"), fields, List.of(changes), true);
  }

  private static Parameter<String> named(String name) {
    return Parameter.of(name, String.class, "Its reference.");
  }
}
