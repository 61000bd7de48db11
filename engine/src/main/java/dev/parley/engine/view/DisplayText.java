package dev.parley.engine.view;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.label.Finding;
import dev.parley.value.Json;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Names and values as a page writes them. */
final class DisplayText {
  private DisplayText() {}

  /** Such as "Wrong write" for {@code WRONG_WRITE} or {@code wrong_write}. */
  static String of(String id) {
    String words = id.toLowerCase(Locale.ROOT).replace('_', ' ');
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  static String of(Finding finding) {
    return of(finding.label().id()) + (finding.suspected() ? " (suspected)" : "");
  }

  /** A call's arguments on one line. */
  static String arguments(ObjectNode arguments) {
    return arguments
        .propertyStream()
        .map(argument -> argument.getKey() + ": " + argument.getValue())
        .collect(Collectors.joining(", "));
  }

  /** The JSON object or list in this text, if that is what it is. */
  static Optional<JsonNode> structure(String text) {
    return Optional.of(Json.treeOrMissing(text)).filter(JsonNode::isContainerNode);
  }
}
