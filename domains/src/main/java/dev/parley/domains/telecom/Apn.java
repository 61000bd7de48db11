package dev.parley.domains.telecom;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.tau2.Python;
import dev.parley.tau2.Rows;
import dev.parley.tau2.Signatures;
import dev.parley.tool.ToolError;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The access point through which the phone reaches the carrier. */
@RecordBuilder
record Apn(
    Name apnName,
    boolean resetAtReboot,
    @Nullable String mmsApn,
    @Nullable String mmscUrl,
    @Nullable String mmsProxy,
    @Nullable Integer mmsPort)
    implements ApnBuilder.With {

  static final Apn DEFAULT =
      new Apn(Name.INTERNET, false, "mms", "http://mms.carrier.com/mms/wapenc", null, null);

  enum Name {
    INTERNET,
    BROKEN
  }

  /** Upstream quirk: a field that is left out takes its default, so {@code {}} mends everything. */
  static Apn from(ObjectNode given) {
    JsonNode defaults = Python.tree(DEFAULT);
    given.forEachEntry(
        (name, value) ->
            Rows.require(defaults.has(name), "There is no APN setting '" + name + "'."));
    Signatures.require(
        given,
        "apn_name",
        it -> List.of("internet", "broken").contains(it.asText()),
        "internet or broken");
    for (String name : List.of("mms_apn", "mmsc_url", "mms_proxy")) {
      Signatures.require(given, name, JsonNode::isTextual, "text or null");
    }
    try {
      return JsonInput.convert("apn_settings", Json.merged(defaults, given), Apn.class);
    } catch (BadInputException e) {
      throw new ToolError(String.valueOf(e.getMessage()));
    }
  }

  /** Replaces the schema of the {@code apn_settings} argument with the one that upstream shows. */
  static void describe(ObjectNode schema) {
    ObjectNode names = Json.object().put("type", "string");
    names.putArray("enum").add("internet").add("broken");
    ObjectNode record = Json.object().put("additionalProperties", false).put("type", "object");
    ObjectNode fields = record.putObject("properties");
    fields.set("apn_name", Signatures.define(schema, "APNNames", names));
    fields.putObject("reset_at_reboot").put("type", "boolean");
    for (String name : List.of("mms_apn", "mmsc_url", "mms_proxy", "mms_port")) {
      ArrayNode types = fields.putObject(name).putArray("anyOf");
      types.addObject().put("type", name.equals("mms_port") ? "integer" : "string");
      types.addObject().put("type", "null");
    }
    Python.tree(DEFAULT)
        .forEachEntry((name, value) -> fields.withObjectProperty(name).set("default", value));
    schema
        .withObject("/properties/apn_settings")
        .<ObjectNode>without("type")
        .putArray("anyOf")
        .add(Signatures.define(schema, "APNSettings", record))
        .add(Signatures.anyObject());
  }
}
