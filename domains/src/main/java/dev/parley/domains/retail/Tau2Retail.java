package dev.parley.domains.retail;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.tau2.DataFiles;
import dev.parley.tau2.Tau2Domain;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.world.Overlay;
import dev.parley.world.World;
import java.util.List;
import java.util.Map;

/** The shop on τ²-bench's own data. */
public final class Tau2Retail implements Tau2Domain {
  private static final String NAME = "retail";

  /** Built on first use, as every command makes this class to learn its name. */
  private static final class Built {
    static final List<Tool<?, ?>> TOOLS = new RetailTools(new Tau2RetailRules()).all();
  }

  private record Database(
      Map<String, Product> products, Map<String, User> users, Map<String, Order> orders) {}

  @Override
  public List<String> names() {
    return List.of(NAME);
  }

  @Override
  public World world(DataFiles files) {
    String path = DataFiles.inDomain(NAME, "db.json");
    Database db = files.json(path, Database.class);
    World.Builder world = World.builder();
    files.addRows(path, world, Product.TABLE, db.products());
    files.addRows(path, world, User.TABLE, db.users());
    files.addRows(path, world, Order.TABLE, db.orders());
    return world.build();
  }

  @Override
  public List<Tool<?, ?>> tools(Party side) {
    return side == Party.AGENT ? Built.TOOLS : List.of();
  }

  @Override
  public Overlay patched(String source, Overlay world, Party side, ObjectNode data) {
    return Retail.SCHEMA.patched(source, world, data);
  }
}
