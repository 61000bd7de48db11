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
  private static final AirlineTools TOOLS = new AirlineTools(new Corrections());
  private static final Toolbox TOOLBOX = new Toolbox(TOOLS.all());

  public static final Schema SCHEMA =
      Schema.of(Clock.TABLE, Fees.TABLE, Flight.TABLE, User.TABLE, Reservation.TABLE);

  public static final Tool<Requests.UserId, User> GET_USER = AirlineTools.GET_USER;
  public static final Tool<Requests.ReservationId, Reservation> GET_RESERVATION =
      AirlineTools.GET_RESERVATION;
  public static final Tool<Requests.FlightOn, String> GET_FLIGHT_STATUS =
      AirlineTools.GET_FLIGHT_STATUS;
  public static final Tool<CommonTools.NoArguments, List<Airport>> LIST_AIRPORTS =
      AirlineTools.LIST_AIRPORTS;
  public static final Tool<Requests.Search, List<Hit>> SEARCH_DIRECT = TOOLS.searchDirect;
  public static final Tool<Requests.Search, List<List<Hit>>> SEARCH_ONE_STOP = TOOLS.searchOneStop;
  public static final Tool<Requests.Book, Reservation> BOOK = TOOLS.book;
  public static final Tool<Requests.ReservationId, Reservation> CANCEL = TOOLS.cancel;
  public static final Tool<Requests.Certificate, String> SEND_CERTIFICATE = TOOLS.sendCertificate;
  public static final Tool<Requests.ChangeBags, Reservation> CHANGE_BAGS = TOOLS.changeBags;
  public static final Tool<Requests.ChangeFlights, Reservation> CHANGE_FLIGHTS =
      TOOLS.changeFlights;
  public static final Tool<Requests.ChangePassengers, Reservation> CHANGE_PASSENGERS =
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
