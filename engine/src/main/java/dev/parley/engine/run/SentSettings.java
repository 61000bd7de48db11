package dev.parley.engine.run;

import dev.parley.engine.model.Models;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Role;
import dev.parley.engine.store.RunFolder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Keeps a run's record equal to what its models are sent, once a server has refused a field. */
public final class SentSettings {
  private SentSettings() {}

  /** Has the models continue the run in this folder, if there is one, as it was begun. */
  public static void resume(Path folder, Models models) {
    if (RunFolder.isAt(folder)) {
      Manifest stored = RunFolder.at(folder).manifest();
      resume("agent", stored.agent(), models);
      resume("user", stored.customer(), models);
      resume("judge", stored.judge(), models);
    }
  }

  private static void resume(String name, @Nullable Role role, Models models) {
    if (role != null && role.model() != null) {
      models.resume(name, role.model());
    }
  }

  /** The manifest with each model's settings as they are now sent. */
  public static Manifest in(Manifest manifest, Models models) {
    Role judge = manifest.judge();
    return manifest.withRoles(
        sent("agent", manifest.agent(), models),
        sent("user", manifest.customer(), models),
        judge == null ? null : sent("judge", judge, models));
  }

  private static Role sent(String name, Role role, Models models) {
    return models.sent(name).map(role::withModel).orElse(role);
  }
}
