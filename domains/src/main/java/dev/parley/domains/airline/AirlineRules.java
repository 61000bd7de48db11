package dev.parley.domains.airline;

import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each point on which the corrected airline differs from upstream's. */
sealed interface AirlineRules permits Tau2AirlineRules, CorrectedAirlineRules {
  Fees fees(View db);

  String now(View db);

  /** The id for this booking, whose flights, passengers and payments are already checked. */
  String reservationId(View db, AirlineArgs.Book booking);

  String certificateId(User user, Number amount);

  /** The payments of a new booking, as they are checked and made. */
  List<Payment> payments(List<Payment> given);

  /** Refuses a reservation that may not be changed or cancelled. */
  void requireOpen(Reservation reservation);

  /** A new or changed reservation as it is stored, unless it is refused. */
  Reservation stored(View db, Reservation reservation);

  User stored(User user);

  /** Changes the free seats on a reservation's flights, when they are changed or cancelled. */
  void moveSeats(Transaction db, Reservation reservation, int change);

  /** The user once these payments of a cancelled reservation are returned. */
  User refunded(User user, List<Payment> payments);

  boolean matches(String wantedAirport, String airport);

  @Nullable String dateOfDirectHit(String date);

  String dayAfter(String date);

  /** Whether the second flight leaves late enough on the day on which the first arrives. */
  boolean connects(Flight first, Flight second);
}
