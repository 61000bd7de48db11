package dev.parley.engine.label;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that was noticed in one conversation.
 *
 * @param findings at most one for each label, in the order of {@link Label}
 * @param headline the main cause; null if the conversation passed or still awaits a judge
 */
public record Labels(List<Finding> findings, @Nullable Finding headline) {
  public Labels {
    findings = List.copyOf(findings);
  }

  public Optional<Finding> find(Label label) {
    return findings.stream().filter(finding -> finding.label() == label).findFirst();
  }

  public boolean has(Label label) {
    return find(label).isPresent();
  }
}
