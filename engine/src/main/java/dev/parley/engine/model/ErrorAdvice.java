package dev.parley.engine.model;

import dev.parley.engine.model.http.RequestError;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells the user what to do about a failed request. */
final class ErrorAdvice {
  private static final Pattern UNKNOWN_MODEL =
      Pattern.compile("(invalid|unknown|valid|no such) model|model.{0,80}(not found|not exist)");

  static final String OLLAMA_CONTEXT =
      "Start Ollama with OLLAMA_CONTEXT_LENGTH=32768 or more, or set num_ctx in the model's Modelfile";

  private ErrorAdvice() {}

  static String on(RequestError error, Endpoint endpoint) {
    return switch (error.kind()) {
      case QUOTA -> "The quota or credit is spent. Resume once there is more.";
      case RATE_LIMITED -> "The server keeps refusing requests. Resume later.";
      case TIMEOUT, UNREACHABLE, TRANSIENT ->
          "The server is not answering. Check that it is running at this address, then try again.";
      case STREAM_CUT ->
          "Turn stream off in " + endpoint.flag() + "-args, or check that the server is running.";
      case OVERFLOW -> "The prompt alone does not fit. Give the model a longer context.";
      case FILTERED ->
          "A content filter rejects the prompt alone, so no conversation could begin. Relax the filter, or choose another deployment.";
      case OVER_RATE_LIMIT ->
          "One request has more tokens than the limit for a minute, so waiting cannot help. Raise the account's limit, lower max_tokens, or choose another model.";
      case PROMPT_CUT -> OLLAMA_CONTEXT + ".";
      case SETUP, REJECTED, MALFORMED_CALL, TOO_LARGE -> onSettings(error, endpoint);
    };
  }

  private static String onSettings(RequestError error, Endpoint endpoint) {
    String said = error.detail().toLowerCase(Locale.ROOT);
    String arguments = endpoint.flag() + "-args";
    if (error.detail().startsWith(ReplyReader.CALL_AS_TEXT)) {
      return UnparsedCalls.ADVICE;
    }
    if (said.contains("enable-auto-tool-choice") || said.contains("tool-call-parser")) {
      return "Start the server with --enable-auto-tool-choice and the --tool-call-parser that suits the model.";
    }
    if (said.contains("--jinja")) {
      return "Start llama-server with --jinja.";
    }
    if (said.contains("/v1/responses")) {
      return "Add \"dialect\": \"responses\" to " + arguments + ".";
    }
    if (said.contains("tool_choice")) {
      return "If the model cannot be made to call a tool, add \"tool_choice\": \"auto\" to "
          + arguments
          + ".";
    }
    if (said.contains("support") && said.contains("tool")) {
      return "Choose a model and server that can call tools.";
    }
    if (error.status() == 407 || said.contains("proxy authentication")) {
      return "Check the user and password in HTTPS_PROXY.";
    }
    if (error.status() == 401 || error.status() == 403 || said.contains("api key")) {
      String keyFrom = endpoint.credentials().keyFrom();
      return keyFrom == null
          ? "No key was sent. Give api_key in " + arguments + "."
          : "Check the key in " + keyFrom + ", and that it may use this model.";
    }
    if (error.status() >= 300 && error.status() < 400) {
      return "Redirects are not followed, since the key would go along. Give the final address as api_base.";
    }
    if (error.status() == 404 || error.status() == 405 || UNKNOWN_MODEL.matcher(said).find()) {
      return "Check the model's name in %s, and that %s is right (api_base usually ends in /v1)."
          .formatted(endpoint.flag(), endpoint.address());
    }
    if (said.contains("certificate")) {
      return "If the server's authority is a private one, set SSL_CERT_FILE to its PEM file.";
    }
    return "Check " + arguments + "; --dry-run shows the whole request.";
  }
}
