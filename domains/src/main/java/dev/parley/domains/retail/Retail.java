package dev.parley.domains.retail;

import dev.parley.domain.Domain;
import dev.parley.task.Task;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.world.Schema;

/** The shop for generated data: τ²-bench's tools with its quirks corrected. */
public final class Retail implements Domain {
  public static final RetailTools TOOLS = new RetailTools(new CorrectedRetailRules());
  private static final Toolbox TOOLBOX = new Toolbox(TOOLS.all());

  public static final Schema SCHEMA = Schema.of(Product.TABLE, User.TABLE, Order.TABLE);

  @Override
  public String name() {
    return "retail";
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
