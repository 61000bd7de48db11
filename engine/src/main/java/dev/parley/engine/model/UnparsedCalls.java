package dev.parley.engine.model;

import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import java.util.regex.Pattern;

/**
 * Recognises a tool call that a server left as text, as happens when its tool-call parser is off or
 * does not suit the model. Such a call is reported and never run.
 */
public final class UnparsedCalls {
  /** What to change, whichever server it is. */
  public static final String ADVICE =
      "Check the server's tool-call parser: vLLM needs --enable-auto-tool-choice and the --tool-call-parser that suits the model, SGLang needs --tool-call-parser, and llama.cpp needs --jinja and a chat template with tools.";

  /** The cause of a reply that is empty because its call stayed in the reasoning. */
  public static final String IN_REASONING =
      "The reply was empty, but its reasoning holds a tool call that the server did not parse. Check its --reasoning-parser and --tool-call-parser.";

  private static final int SEARCHED_AT_EACH_END = 10_000;

  private static final String NAME =
      "\\b(?:name|tool|tool_name|function)[\"']\\s*:\\s*[\"'][\\w.-]+[\"']";
  private static final String ARGUMENTS = "\\b(?:arguments|parameters|args|input)[\"']\\s*:";

  private static final Pattern CALL =
      Pattern.compile(
          String.join(
              "|",
              // Hermes, Qwen, GLM, Kimi, Gemma, DeepSeek, Seed-OSS, MiniMax, Nemotron, LFM
              "(?i:<[|｜]?(?:\\w{1,12}[:_])?(?:tool|function)[_▁]?calls?(?:\\b|[_▁]))",
              "<function=|<(?:\\w{1,12}:)?(?:invoke|function) name=|[|｜]DSML[|｜]",
              "<\\|(?:python_tag|START_ACTION|action_start|tools_prefix|open\\|>tools)",
              "\\[TOOL_(?:CALLS|REQUEST)]|```tool_(?:code|call)|to=functions\\.",
              NAME + "\\s*,\\s*[\"']" + ARGUMENTS,
              ARGUMENTS + "\\s*\\{.{0,2000}?}\\s*,\\s*[\"']" + NAME,
              // Llama's Python-like calls, and Mistral's without its special tokens
              "\\[[a-z]\\w*+\\((?:\\w+ ?=|\\)])",
              "(?m:^)[ `]*+(?:\\w++\\.)?[a-z]++_\\w++ ?(?:\\((?:\\w+ ?=|[\"{]|\\)[ `]*(?m:$))|\\{\\s*\"|\\[ARGS])"),
          Pattern.DOTALL);

  private UnparsedCalls() {}

  /** Whether these are words of the agent's that hold a call. */
  public static boolean isIn(Message message) {
    return message instanceof Message.Text said && said.party() == Party.AGENT && isIn(said.text());
  }

  static boolean isIn(String text) {
    // This runs on an event loop, so a model that repeats itself for megabytes is not read whole.
    if (text.length() > 2 * SEARCHED_AT_EACH_END) {
      return isIn(text.substring(0, SEARCHED_AT_EACH_END))
          || isIn(text.substring(text.length() - SEARCHED_AT_EACH_END));
    }
    // Every form has one of these characters, and most replies have none.
    for (char mark : "<[{_=".toCharArray()) {
      if (text.indexOf(mark) >= 0) {
        return CALL.matcher(text).find();
      }
    }
    return false;
  }
}
