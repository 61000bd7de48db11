package dev.parley.domains.telecom;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.tau2.DataFiles;
import dev.parley.tau2.Tau2Domain;
import dev.parley.tool.Tool;
import dev.parley.transcript.Party;
import dev.parley.world.Overlay;
import dev.parley.world.Transaction;
import dev.parley.world.World;
import java.util.List;

/**
 * Telecom on τ²-bench's own data. Its two names differ only in the policy for technical support.
 */
public final class Tau2Telecom implements Tau2Domain {
  private static final String NAME = "telecom";

  @Override
  public List<String> names() {
    return List.of(NAME, "telecom-workflow");
  }

  @Override
  public boolean hasSoloMode() {
    return true;
  }

  @Override
  public String policy(DataFiles files, String name, boolean solo) {
    String ending = solo ? "_solo.md" : ".md";
    String support =
        name.equals(NAME) ? "tech_support_manual.md" : "tech_support_workflow" + ending;
    return String.join(
        "\n",
        "<main_policy>",
        files.text(DataFiles.inDomain(NAME, "main_policy" + ending)),
        "</main_policy>",
        "<tech_support_policy>",
        files.text(DataFiles.inDomain(NAME, support)),
        "</tech_support_policy>");
  }

  @Override
  public World world(DataFiles files) {
    return TelecomData.world(
        files, DataFiles.inDomain(NAME, "db.toml"), DataFiles.inDomain(NAME, "user_db.toml"));
  }

  @Override
  public List<Tool<?, ?>> tools(Party side) {
    return side == Party.AGENT ? CarrierTools.ALL : PhoneTools.ALL;
  }

  @Override
  public List<Tool<?, ?>> functions(Party side) {
    return side == Party.AGENT ? CarrierFunctions.ALL : PhoneFunctions.ALL;
  }

  @Override
  public Overlay patched(String source, Overlay world, Party side, ObjectNode data) {
    return TelecomData.patched(source, world, side, data);
  }

  @Override
  public void sync(Transaction db) {
    Carrier.sync(db);
  }
}
