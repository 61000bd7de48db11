package dev.parley.domains.airline;

import dev.parley.domain.Domain;
import dev.parley.task.Task;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.world.Schema;

/** The airline for generated data: τ²-bench's tools with its quirks corrected. */
public final class Airline implements Domain {
  public static final AirlineTools TOOLS = new AirlineTools(new CorrectedAirlineRules());
  private static final Toolbox TOOLBOX = new Toolbox(TOOLS.all());

  public static final Schema SCHEMA =
      Schema.of(Clock.TABLE, Fees.TABLE, Flight.TABLE, User.TABLE, Reservation.TABLE);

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
