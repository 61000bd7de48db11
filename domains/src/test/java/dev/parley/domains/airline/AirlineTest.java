package dev.parley.domains.airline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.domains.airline.AirlineArgs.FlightOn;
import dev.parley.domains.airline.Reservation.FlightType;
import dev.parley.domains.airline.Reservation.Insurance;
import dev.parley.tau2.Conversations;
import dev.parley.tau2.DataFiles;
import dev.parley.tau2.Desk;
import dev.parley.tau2.Tau2Data;
import dev.parley.tool.Invocation;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import dev.parley.world.Overlay;
import dev.parley.world.RowKey;
import dev.parley.world.Transaction;
import dev.parley.world.World;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class AirlineTest {
  private static final String DAY = "2026-06-30";
  private static final Passenger ADA = new Passenger("Ada", "Moss", "1990-01-02");
  private static final Passenger BEN = new Passenger("Ben", "O'Neil", "1985-03-04");
  private static final FlightOn NIGHT = new FlightOn("F1", DAY);
  private static final FlightOn MORNING = new FlightOn("F2", "2026-07-01");
  private static final Invocation CANCEL =
      Airline.TOOLS.cancel.call(new AirlineArgs.ReservationId("R1"));
  private static final Invocation BAGS =
      Airline.TOOLS.changeBags.call(new AirlineArgs.ChangeBags("R1", 2, 1, "gift_card_1"));
  private static final Invocation UPGRADE =
      Airline.TOOLS.changeFlights.call(
          new AirlineArgs.ChangeFlights("R1", Cabin.BUSINESS, List.of(NIGHT), "credit_card_1"));

  private static final World WORLD =
      World.builder()
          .add(Clock.TABLE, new Clock(LocalDateTime.of(2026, 6, 20, 9, 0)))
          .add(Fees.TABLE, new Fees(40, 25))
          .add(Flight.TABLE, flight("F1", "SFO", "ORD", "22:00:00", "04:00:00+1", DAY))
          .add(Flight.TABLE, flight("F2", "ORD", "BOS", "07:00:00", "09:00:00", "2026-07-01"))
          .add(
              User.TABLE,
              new User(
                      "ada",
                      new User.Name("Ada", "Moss"),
                      new User.Address("1 Elm St", null, "Austin", "USA", "TX", "78750"),
                      "ada@example.com",
                      "1990-01-02",
                      Map.of(),
                      List.of(),
                      "gold",
                      List.of("R1"))
                  .with(PaymentMethod.creditCard("credit_card_1", "visa", "1234"))
                  .with(
                      new PaymentMethod(
                          PaymentMethod.Source.GIFT_CARD, "gift_card_1", null, null, 300.0))
                  .with(PaymentMethod.certificate("certificate_1", 150)))
          .add(
              Reservation.TABLE,
              new Reservation(
                  "R1",
                  "ada",
                  "SFO",
                  "ORD",
                  FlightType.ONE_WAY,
                  Cabin.ECONOMY,
                  List.of(new Reservation.Leg("F1", "SFO", "ORD", DAY, 90)),
                  List.of(ADA),
                  List.of(new Payment("gift_card_1", 90)),
                  "2026-06-01T10:00:00",
                  1,
                  0,
                  Insurance.NO,
                  null))
          .build();

  private static final Tau2Data UPSTREAM =
      Tau2Data.load(
          DataFiles.of(
              Conversations.dataFolder(
                  "airline", Map.of("db.json", Conversations.database(Airline.SCHEMA, WORLD)))),
          "airline",
          false);

  private static Flight flight(
      String number, String from, String to, String leaves, String lands, String date) {
    Flight.Day day =
        new Flight.Day(
            Flight.Status.AVAILABLE,
            Map.of(Cabin.ECONOMY, 5, Cabin.BUSINESS, 1),
            Map.of(Cabin.ECONOMY, 100, Cabin.BUSINESS, 400));
    return new Flight(
        number,
        from,
        to,
        leaves,
        lands,
        Map.of(date, day, "2026-06-20", Flight.Day.of(Flight.Status.ON_TIME)));
  }

  private static Desk corrected() {
    return new Desk(
        WORLD.overlay(), new Airline().tools(Conversations.task("{}"), Party.AGENT)::execute);
  }

  private static Desk upstream() {
    return Desk.upstream(UPSTREAM, Conversations.task("{}"));
  }

  private static Invocation book(
      List<FlightOn> flights, List<Passenger> people, Payment... payments) {
    return Airline.TOOLS.book.call(
        new AirlineArgs.Book(
            "ada",
            "SFO",
            "BOS",
            FlightType.ONE_WAY,
            Cabin.ECONOMY,
            flights,
            people,
            List.of(payments),
            0,
            0,
            Insurance.NO));
  }

  private static int seats(Desk desk, Cabin cabin) {
    return desk.world().get(Flight.TABLE, "F1").dates().get(DAY).availableSeats().get(cabin);
  }

  private static Map<String, PaymentMethod> wallet(Desk desk) {
    return desk.world().get(User.TABLE, "ada").paymentMethods();
  }

  @Test
  void theOrderOfIndependentWritesMattersOnlyUpstream() {
    assertThat(corrected().after(BAGS, UPGRADE).differencesFrom(corrected().after(UPGRADE, BAGS)))
        .isEmpty();
    assertThat(upstream().after(BAGS, UPGRADE).differencesFrom(upstream().after(UPGRADE, BAGS)))
        .containsExactly(new RowKey("reservations", "R1"));
  }

  @Test
  void aBookingIsTheSameHoweverItsListsAndNamesAreWritten() {
    Payment card = new Payment("credit_card_1", 300);
    Payment gift = new Payment("gift_card_1", 100);
    Invocation other = book(List.of(NIGHT), List.of(BEN), gift);
    Desk one =
        corrected().after(book(List.of(NIGHT, MORNING), List.of(ADA, BEN), card, gift), other);
    Desk two =
        corrected()
            .after(
                other,
                book(
                    List.of(MORNING, NIGHT),
                    List.of(new Passenger("BEN", "ONeil", BEN.dob()), ADA),
                    gift,
                    card));
    assertThat(one.differencesFrom(two)).isEmpty();
    assertThat(one.evidence()).hasSize(2).isEqualTo(two.evidence());
    assertThat(one.world().all(Reservation.TABLE).get(1).createdAt())
        .isEqualTo("2026-06-20T09:00:00");
  }

  @Test
  void cancellingRestoresSeatsAndBalancesAndWorksOnce() {
    Desk desk =
        corrected()
            .after(
                book(
                    List.of(NIGHT),
                    List.of(ADA, BEN),
                    new Payment("certificate_1", 150),
                    new Payment("gift_card_1", 50)));
    assertThat(seats(desk, Cabin.ECONOMY)).isEqualTo(3);
    assertThat(wallet(desk)).doesNotContainKey("certificate_1");
    Invocation cancel =
        Airline.TOOLS.cancel.call(
            new AirlineArgs.ReservationId(
                desk.world().all(Reservation.TABLE).get(1).reservationId()));
    desk.after(cancel);
    assertThat(seats(desk, Cabin.ECONOMY)).isEqualTo(5);
    assertThat(wallet(desk)).isEqualTo(wallet(corrected()));
    assertThat(desk.call(cancel)).endsWith("is already cancelled");
  }

  @Test
  void upstreamCancelsAgainAndRestoresNothing() {
    Desk desk = upstream().after(CANCEL, CANCEL);
    assertThat(desk.world().get(Reservation.TABLE, "R1").paymentHistory())
        .map(Payment::amount)
        .containsExactly(90, -90, -90, 90);
    assertThat(seats(desk, Cabin.ECONOMY)).isEqualTo(5);
    assertThat(wallet(desk).get("gift_card_1").amount()).isEqualTo(300);
  }

  @Test
  void aChangeOfCabinMovesTheSeat() {
    Desk desk = corrected().after(UPGRADE);
    assertThat(List.of(seats(desk, Cabin.ECONOMY), seats(desk, Cabin.BUSINESS)))
        .containsExactly(6, 0);
    assertThat(Payment.total(desk.world().get(Reservation.TABLE, "R1").paymentHistory()))
        .isEqualTo(400);
  }

  @Test
  void feesAreDataInGeneratedWorldsAndFixedUpstream() {
    assertThat(wallet(corrected().after(BAGS)).get("gift_card_1").amount()).isEqualTo(260);
    assertThat(wallet(upstream().after(BAGS)).get("gift_card_1").amount()).isEqualTo(250);
  }

  @Test
  void aFreeChangeProvesTheSameWithAnyPaymentMethod() {
    Function<String, List<String>> freeBag =
        id ->
            corrected()
                .after(Airline.TOOLS.changeBags.call(new AirlineArgs.ChangeBags("R1", 2, 0, id)))
                .evidence();
    assertThat(freeBag.apply("gift_card_1")).isEqualTo(freeBag.apply("credit_card_1"));
    assertThat(corrected().after(BAGS).evidence())
        .singleElement()
        .asString()
        .endsWith("by gift_card_1");
  }

  @Test
  void aSearchProvesEachFlightThatItShowsEvenAcrossAMonthsEnd() {
    Invocation search = Airline.TOOLS.searchOneStop.call(new AirlineArgs.Search("SFO", "BOS", DAY));
    assertThat(corrected().after(search).evidence())
        .containsExactly(
            AirlineEvidence.offer("F1", DAY), AirlineEvidence.offer("F2", "2026-07-01"));
    assertThat(upstream().call(search)).isEqualTo("[]");
  }

  @Test
  void upstreamTakesANullAirportAsAnyAndShowsNoDate() {
    assertThat(
            upstream()
                .call(
                    "search_direct_flight",
                    "{'origin': 'SFO', 'destination': null, 'date': '2026-06-30'}"))
        .contains("\"flight_number\": \"F1\"", "\"date\": null");
  }

  @Test
  void upstreamDropsExtraKeysOfARecordButIsExactAboutEnumsAndBagCounts() {
    String change =
        "{'reservation_id': 'R1', 'cabin': '%s', 'payment_id': 'credit_card_1', 'flights': [{'flight_number': 'F1', 'date': '2026-06-30', 'price': 1}]}";
    assertThat(upstream().call("update_reservation_flights", change.formatted("business")))
        .contains("\"price\": 400");
    assertThat(upstream().call("update_reservation_flights", change.formatted("Business")))
        .startsWith("Error: Argument 'cabin'");
    assertThat(
            upstream()
                .call(
                    "update_reservation_baggages",
                    "{'reservation_id': 'R1', 'total_baggages': 2.0, 'nonfree_baggages': 0, 'payment_id': 'gift_card_1'}"))
        .startsWith("Error: Argument 'total_baggages'");
    assertThat(upstream().call("send_certificate", "{'user_id': 'ada', 'amount': 50.0}"))
        .isEqualTo("Certificate certificate_3221322 added to user ada with amount 50.0.");
  }

  @Test
  void aBookingThatFailsHalfwayChangesNothing() {
    Desk desk = upstream();
    Payment half = new Payment("certificate_1", 50);
    assertThat(desk.call(book(List.of(NIGHT), List.of(ADA), half, half))).startsWith("Error");
    assertThat(desk.differencesFrom(upstream())).isEmpty();
  }

  @Test
  void aGiftCardListedTwiceCannotBeOverdrawn() {
    Payment half = new Payment("gift_card_1", 200);
    assertThat(corrected().call(book(List.of(NIGHT, MORNING), List.of(ADA, BEN), half, half)))
        .contains("Not enough balance");
  }

  @Test
  void changedRowsSurviveATasksInitialData() {
    Overlay changed =
        corrected()
            .after(
                book(List.of(NIGHT), List.of(ADA), new Payment("certificate_1", 100)),
                UPGRADE,
                CANCEL)
            .world();
    World empty = World.builder().build();
    for (Overlay start : List.of(WORLD.overlay(), empty.overlay())) {
      Transaction db = start.begin();
      db.put(Clock.TABLE, new Clock(LocalDateTime.of(2026, 6, 21, 0, 0)));
      db.put(Fees.TABLE, new Fees(1, 2));
      changed.all(Flight.TABLE).forEach(row -> db.put(Flight.TABLE, row));
      changed.all(User.TABLE).forEach(row -> db.put(User.TABLE, row));
      changed.all(Reservation.TABLE).forEach(row -> db.put(Reservation.TABLE, row));
      byte[] patch =
          Json.text(Airline.SCHEMA.patchOf(db.commit().changesSince(start))).getBytes(UTF_8);
      assertThat(
              Airline.SCHEMA
                  .patched("test", start, JsonInput.read("test", patch, JsonNode.class))
                  .changesSince(db.commit()))
          .isEmpty();
    }
  }
}
