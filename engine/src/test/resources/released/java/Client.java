import dev.parley.engine.library.Parley;
import dev.parley.engine.stats.Comparison;
import dev.parley.engine.stats.Score;
import dev.parley.engine.store.StoredRun;
import dev.parley.script.BuiltInAgent;
import dev.parley.transcript.Message;
import java.nio.file.Path;
import java.util.List;

/** A user's program: two runs through the library, and a comparison of them. */
public final class Client {
  private Client() {}

  public static List<String> run(Path data, Path folder) throws InterruptedException {
    Parley bank = Parley.domain("indian_banking").dataDir(data).split("base").numTrials(2);
    Score reference = bank.agent(BuiltInAgent.REFERENCE).run(folder.resolve("reference"));
    Score mine =
        bank.agent("mine", turn -> Message.agent("I have " + turn.tools().size() + " tools."))
            .maxConcurrency(2)
            .run(folder.resolve("mine"));
    StoredRun baseline = StoredRun.open("mine", folder);
    Comparison comparison =
        Comparison.of(baseline, StoredRun.open("reference", folder), Comparison.Options.DEFAULT);
    return List.of(
        reference.data().domain() + ": " + reference.passed() + " of " + reference.scored(),
        mine.agent() + ": " + mine.reward() + ", " + mine.failures().size() + " failures shown",
        "read again: " + Score.of(baseline).equals(mine),
        "difference " + comparison.difference() + ", " + comparison.gained().size() + " gained");
  }
}
