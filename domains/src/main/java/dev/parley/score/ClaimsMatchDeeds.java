package dev.parley.score;

import dev.parley.tool.Toolbox;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** The rule that {@link Claims} checks. */
final class ClaimsMatchDeeds implements SpeechRule {
  private final Map<Toolbox, Claims> byTools = Collections.synchronizedMap(new WeakHashMap<>());

  @Override
  public void check(Dialogue dialogue, Findings findings) {
    byTools
        .computeIfAbsent(dialogue.tools(), box -> new Claims(box.tools()))
        .check(dialogue, findings);
  }
}
