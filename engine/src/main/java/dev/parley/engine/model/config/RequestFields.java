package dev.parley.engine.model.config;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.model.dialect.ApiDialect;
import dev.parley.value.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request's fields other than its prompt: the dialect's defaults, under the user's arguments. */
public final class RequestFields {
  private static final List<String> SET_BY_THE_ENGINE =
      List.of("model", "messages", "input", "system", "tools");

  /** Where the temperature comes from when the user gives none. */
  public enum Temperature {
    OF_THE_DIALECT,
    ZERO,
    OF_THE_SERVER
  }

  private final ApiDialect dialect;
  private final ObjectNode chosen;
  private final @Nullable Boolean dropParams;
  private final Temperature temperature;

  private RequestFields(
      ApiDialect dialect,
      ObjectNode chosen,
      @Nullable Boolean dropParams,
      Temperature temperature) {
    this.dialect = dialect;
    this.chosen = chosen;
    this.dropParams = dropParams;
    this.temperature = temperature;
  }

  /** Takes all the arguments that are left. */
  public static RequestFields of(ApiDialect dialect, ModelArguments arguments) {
    Boolean dropParams = arguments.flag("drop_params").orElse(null);
    ObjectNode extraBody = arguments.object("extra_body");
    arguments.rest().remove(List.of("allowed_openai_params", "custom_llm_provider"));
    ObjectNode chosen = (ObjectNode) Json.merged(dialect.translate(arguments.rest()), extraBody);
    for (String field : SET_BY_THE_ENGINE) {
      if (chosen.has(field)) {
        throw arguments.error(field + " is filled in by the engine, so leave it out");
      }
    }
    if (chosen.has("stream")) {
      throw arguments.error("put stream beside extra_body, not inside it");
    }
    return new RequestFields(dialect, chosen, dropParams, Temperature.OF_THE_DIALECT);
  }

  /** The same with this default, and with {@code drop_params} on unless the user turned it off. */
  public RequestFields asInLitellm(Temperature byDefault) {
    return new RequestFields(dialect, chosen, dropParams == null || dropParams, byDefault);
  }

  /** The fields to send to a server with these quirks. A null argument removes a default. */
  public ObjectNode toSend(ObjectNode moreDefaults, ServerQuirks quirks) {
    ObjectNode fields = dialect.defaults(chosen).setAll(moreDefaults);
    if (temperature != Temperature.OF_THE_DIALECT && !quirks.usualTemperature()) {
      fields.put("temperature", temperature == Temperature.ZERO ? Integer.valueOf(0) : null);
    }
    if (fields.path("max_tokens").asLong() > quirks.maxTokens()) {
      fields.put("max_tokens", quirks.maxTokens());
    }
    fields.remove(quirks.refused());
    fields.setAll(chosen);
    if (dropsParams()) {
      fields.remove(quirks.refused());
    }
    fields.removeNulls();
    return fields;
  }

  public boolean userChose(String field) {
    return chosen.has(field);
  }

  public boolean dropsParams() {
    return Boolean.TRUE.equals(dropParams);
  }
}
