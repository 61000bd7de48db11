package dev.parley.engine.model.dialect;

import dev.parley.engine.model.http.WireJson;

/** A system prompt that opens the array of messages, split where its shared part ends. */
final class SystemMessage {
  private SystemMessage() {}

  static String head(String array, String system) {
    return system.isEmpty() ? "" : opening(array) + WireJson.escaped(system);
  }

  static String bridge(String array, String system, String suffix) {
    if (system.isEmpty() && suffix.isEmpty()) {
      return ",\"" + array + "\":[";
    }
    return (system.isEmpty() ? opening(array) : "") + WireJson.escaped(suffix) + "\"}";
  }

  private static String opening(String array) {
    return ",\"" + array + "\":[{\"role\":\"system\",\"content\":\"";
  }
}
