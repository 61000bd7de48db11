package dev.parley.engine.model.http;

import com.fasterxml.jackson.databind.JsonNode;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells from a server's error what to do about it. */
public final class ErrorClassifier {
  private static final Pattern RETRY_DELAY =
      Pattern.compile("\"retry(?:delay|-after)\":\"([\\d.]+)s?\"");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,15}(\\.\\d*)?");
  private static final int MAX_SEARCHED = 16_000;

  private ErrorClassifier() {}

  /** An error that came in the body or the stream of a 200. */
  public static RequestError inside(JsonNode body) {
    return inside(body, HttpHeaders.headers());
  }

  public static RequestError inside(JsonNode body, MultiMap headers) {
    JsonNode error = errorOf(body);
    int code = error.path("code").asInt(error.path("status").asInt());
    return of(code >= 400 && code < 600 ? code : statusOf(error), headers, body, "");
  }

  public static boolean isError(JsonNode body) {
    JsonNode top = body.isArray() ? body.path(0) : body;
    JsonNode error = top.path("error");
    return !error.isEmpty()
        || !WireJson.text(error).isEmpty()
        || WireJson.text(top.path("object")).equals("error")
        || WireJson.text(top.path("type")).equals("error");
  }

  /** {@code body} is a missing node when {@code text} is not JSON. */
  public static RequestError of(int status, MultiMap headers, JsonNode body, String text) {
    String whole = body.isMissingNode() ? text : body.toString();
    String searched =
        whole.substring(0, Math.min(whole.length(), MAX_SEARCHED)).toLowerCase(Locale.ROOT);
    RequestError.Kind kind = kind(status, headers.get("x-should-retry"), searched);
    return new RequestError(
        kind,
        status,
        "HTTP " + status + message(errorOf(body), whole),
        waitMillis(headers, searched));
  }

  private static RequestError.Kind kind(int status, @Nullable String shouldRetry, String body) {
    // This comes first because the body may quote whatever the model wrote.
    if (ErrorWording.MALFORMED_CALL.isIn(body)) {
      return RequestError.Kind.MALFORMED_CALL;
    }
    if (ErrorWording.OVER_RATE_LIMIT.isIn(body)) {
      return RequestError.Kind.OVER_RATE_LIMIT;
    }
    if (ErrorWording.BUSY.isIn(body)) {
      return RequestError.Kind.RATE_LIMITED;
    }
    if (status == 402 || (status < 500 && ErrorWording.QUOTA.isIn(body))) {
      return RequestError.Kind.QUOTA;
    }
    if (status != 429 && ErrorWording.OVERFLOW.isIn(body)) {
      return RequestError.Kind.OVERFLOW;
    }
    if ((status == 400 || status == 403) && ErrorWording.FILTERED.isIn(body)) {
      return RequestError.Kind.FILTERED;
    }
    if (ErrorWording.SETUP.isIn(body)) {
      return RequestError.Kind.SETUP;
    }
    // llama.cpp reports a chat template's objection as a 500.
    if (ErrorWording.NEEDS_USER_TURN.isIn(body)) {
      return RequestError.Kind.REJECTED;
    }
    boolean usuallyPasses = status == 408 || status == 409 || status == 429 || status >= 500;
    if ("true".equals(shouldRetry) || (usuallyPasses && !"false".equals(shouldRetry))) {
      return status == 429 || status == 503 || status == 529
          ? RequestError.Kind.RATE_LIMITED
          : RequestError.Kind.TRANSIENT;
    }
    return status < 400
            || status == 401
            || status == 403
            || status == 404
            || status == 405
            || status == 407
        ? RequestError.Kind.SETUP
        : RequestError.Kind.REJECTED;
  }

  private static JsonNode errorOf(JsonNode body) {
    JsonNode top = body.isArray() ? body.path(0) : body;
    return top.hasNonNull("error") ? top.path("error") : top;
  }

  private static int statusOf(JsonNode error) {
    for (String field : List.of("code", "type")) {
      int status =
          switch (WireJson.text(error.path(field))) {
            case "rate_limit_exceeded", "rate_limit_error", "insufficient_quota" -> 429;
            case "overloaded_error", "server_is_overloaded" -> 529;
            case "authentication_error", "invalid_api_key" -> 401;
            case "permission_error" -> 403;
            case "not_found_error", "model_not_found" -> 404;
            case "billing_error" -> 402;
            case "invalid_request_error", "invalid_prompt", "bio_policy", "content_filter" -> 400;
            default -> 0;
          };
      if (status != 0) {
        return status;
      }
    }
    return 502;
  }

  private static String message(JsonNode error, String whole) {
    String message = WireJson.text(error.isTextual() ? error : error.path("message"));
    if (message.isBlank()) {
      return whole.isBlank() ? "" : ": " + whole;
    }
    String param = WireJson.text(error.path("param"));
    // A router's own message says little; the provider's is passed along beside it.
    String upstream = WireJson.text(error.path("metadata").path("raw"));
    return ": "
        + message
        + (param.isEmpty() || message.contains(param) ? "" : " (" + param + ")")
        + (upstream.isEmpty() ? "" : " " + upstream);
  }

  private static long waitMillis(MultiMap headers, String body) {
    Matcher delay = RETRY_DELAY.matcher(body);
    return scaled(headers.get("retry-after-ms"), 1)
        .or(() -> scaled(headers.get("retry-after"), 1000))
        .or(() -> untilDate(headers))
        .or(() -> delay.find() ? scaled(delay.group(1), 1000) : Optional.empty())
        .orElse(RequestError.NO_WAIT);
  }

  private static Optional<Long> scaled(@Nullable String number, int millis) {
    return Optional.ofNullable(number)
        .map(String::strip)
        .filter(NUMBER.asMatchPredicate())
        .map(text -> (long) Math.ceil(Double.parseDouble(text) * millis));
  }

  /** Measured from the server's own date where it gives one, since our clocks may differ. */
  private static Optional<Long> untilDate(MultiMap headers) {
    return date(headers.get("retry-after"))
        .map(due -> Duration.between(date(headers.get("date")).orElseGet(Instant::now), due))
        .map(wait -> Math.max(0, wait.toMillis()));
  }

  private static Optional<Instant> date(@Nullable String text) {
    try {
      return Optional.ofNullable(text)
          .map(t -> DateTimeFormatter.RFC_1123_DATE_TIME.parse(t, Instant::from));
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }
}
