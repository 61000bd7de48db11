package dev.parley.domains.airline;

import dev.parley.domain.Domain;
import dev.parley.task.Task;
import dev.parley.tau2.CommonTools;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.world.Schema;
import java.util.List;

/** The airline for generated data: τ²-bench's tools with its quirks corrected. */
public final class Airline implements Domain {
  private static final AirlineTools TOOLS = new AirlineTools(new CorrectedAirlineRules());
  private static final Toolbox TOOLBOX = new Toolbox(TOOLS.all());

  public static final Schema SCHEMA =
      Schema.of(Clock.TABLE, Fees.TABLE, Flight.TABLE, User.TABLE, Reservation.TABLE);

  public static final Tool<AirlineArgs.UserId, User> GET_USER = AirlineTools.GET_USER;
  public static final Tool<AirlineArgs.ReservationId, Reservation> GET_RESERVATION =
      AirlineTools.GET_RESERVATION;
  public static final Tool<AirlineArgs.FlightOn, String> GET_FLIGHT_STATUS =
      AirlineTools.GET_FLIGHT_STATUS;
  public static final Tool<CommonTools.NoArguments, List<Airport>> LIST_AIRPORTS =
      AirlineTools.LIST_AIRPORTS;
  public static final Tool<AirlineArgs.Search, List<FoundFlight>> SEARCH_DIRECT =
      TOOLS.searchDirect;
  public static final Tool<AirlineArgs.Search, List<List<FoundFlight>>> SEARCH_ONE_STOP =
      TOOLS.searchOneStop;
  public static final Tool<AirlineArgs.Book, Reservation> BOOK = TOOLS.book;
  public static final Tool<AirlineArgs.ReservationId, Reservation> CANCEL = TOOLS.cancel;
  public static final Tool<AirlineArgs.Certificate, String> SEND_CERTIFICATE =
      TOOLS.sendCertificate;
  public static final Tool<AirlineArgs.ChangeBags, Reservation> CHANGE_BAGS = TOOLS.changeBags;
  public static final Tool<AirlineArgs.ChangeFlights, Reservation> CHANGE_FLIGHTS =
      TOOLS.changeFlights;
  public static final Tool<AirlineArgs.ChangePassengers, Reservation> CHANGE_PASSENGERS =
      TOOLS.changePassengers;

  @Override
  public String name() {
    return "airline";
  }

  @Override
  public Schema schema() {
    return SCHEMA;
  }

  @Override
  public Toolbox tools(Task task, Party party) {
    return party == Party.AGENT ? TOOLBOX : Toolbox.EMPTY;
  }
}
