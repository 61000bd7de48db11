package dev.parley.domains.airline;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.tau2.DataFiles;
import dev.parley.tau2.Tau2Domain;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.world.Overlay;
import dev.parley.world.Schema;
import dev.parley.world.World;
import java.util.List;
import java.util.Map;

/** The airline on τ²-bench's own data. */
public final class Tau2Airline implements Tau2Domain {
  private static final String NAME = "airline";

  /** Built on first use, as every command makes this class to learn its name. */
  private static final class Built {
    static final Schema SCHEMA = Schema.of(Flight.TABLE, User.TABLE, Reservation.TABLE);
    static final List<Tool<?, ?>> TOOLS = Tau2AirlineRules.tools();
  }

  private record Database(
      Map<String, Flight> flights,
      Map<String, User> users,
      Map<String, Reservation> reservations) {}

  @Override
  public List<String> names() {
    return List.of(NAME);
  }

  @Override
  public World world(DataFiles files) {
    String path = DataFiles.inDomain(NAME, "db.json");
    Database db = files.json(path, Database.class);
    World.Builder world = World.builder();
    files.addRows(path, world, Flight.TABLE, db.flights());
    files.addRows(path, world, User.TABLE, db.users());
    files.addRows(path, world, Reservation.TABLE, db.reservations());
    return world.build();
  }

  @Override
  public List<Tool<?, ?>> tools(Party side) {
    return side == Party.AGENT ? Built.TOOLS : List.of();
  }

  @Override
  public Overlay patched(String source, Overlay world, Party side, ObjectNode data) {
    return Built.SCHEMA.patched(source, world, data);
  }
}
