package dev.parley.engine.model.dialect;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Removes the reasoning that a server without a reasoning parser leaves in a reply's text. The
 * markers are those that the parsers of vLLM, SGLang and llama.cpp know, in any letter case.
 */
public final class InlineReasoning {
  /** A tag's name, with a vendor's prefix or suffix, as in seed:think and longcat_think. */
  private static final String TAG =
      "(?:[a-z]{1,12}[:_|])?(?:think|thinking|thoughts?|reasoning|reflection|scratchpad)(?::\\w+)?";

  /** Markers that start reasoning. It runs to the next marker that ends it, or to the end. */
  private static final List<String> OPENING =
      List.of(
          "<" + TAG + "(?: [\\w-]+=\"[^\"<>]*\"){0,4}\\s*>", // DeepSeek, Qwen, EXAONE, Seed-OSS...
          "\\[think]", // Mistral
          "\\[unused16]", // Pangu
          "◁think▷", // Kimi
          "<\\|open\\|>think<\\|sep\\|>", // Kimi K3
          "<\\|channel>", // Gemma 4
          "<\\|channel\\|>\\s*(?:analysis|thought)", // Harmony (gpt-oss)
          "\\A\\s*(?-i:[aA]nalysis(?=\\p{Lu}))", // Harmony without its special tokens
          "assistantanalysis",
          "to=self<\\|message\\|>", // Muse
          "<\\|(?:start_thinking|inner_prefix|content_thinking)\\|>", // Cohere, Apertus, Inkling
          "<\\|(?:think|think:start|begin_of_thought)\\|>"); // Solar, OpenThinker

  /**
   * Markers that end reasoning. A chat template may open the block in the prompt, so if none is
   * open, all the text before the marker is reasoning.
   */
  private static final List<String> CLOSING =
      List.of(
          "</" + TAG + "\\s*>",
          "\\[/think]",
          "\\[unused17]",
          "◁/think▷",
          "<\\|close\\|>think<\\|sep\\|>",
          "<channel\\|>",
          "<\\|channel\\|>\\s*final(?:[^<]{0,9}<\\|constrain\\|>[^<]{0,20})?\\s*(?:<\\|message\\|>)?",
          "assistant(?:final|commentary)",
          "\\A\\s*analysis.*?assistant\\s+final", // Harmony with spaces for its special tokens
          "<\\|(?:end_thinking|inner_suffix|think:end|end_of_thought)\\|>",
          "\\A\\s*here(?: is|['’]s) my thought process:.*?here(?: is|['’]s) my response:", // Granite
          "\\[begin final response]"); // Apriel

  /** Markers around the answer. They are dropped, and they end any reasoning that is open. */
  private static final List<String> FRAMING =
      List.of(
          "</?(?:answer|response)>", // Hunyuan, ERNIE, Granite
          "<\\|(?:start|begin)\\|>\\s*assistant",
          "<\\|channel\\|>commentary<\\|message\\|>",
          "\\A(?-i:final(?=\\p{Lu}))",
          "to=user<\\|message\\|>",
          "<\\|(?:end|return|eom|eot|content)\\|>",
          "<\\|(?:start|end)_(?:text|response)\\|>",
          "<\\|(?:open|close)\\|>(?:response|message)<\\|sep\\|>",
          "<\\|(?:message_model|content_text|end_message|content_model_end_sampling)\\|>",
          "<\\|(?:begin|end)_of_solution\\|>",
          "\\[end final response]");

  /** Every reply is searched, so the lookahead names how a marker can start. */
  private static final Pattern MARKER =
      Pattern.compile(
          "(?is)(?=[<\\[◁]|assistant|to=|\\A)(?:(?<opening>%s)|(?<closing>%s)|%s)"
              .formatted(
                  String.join("|", OPENING), String.join("|", CLOSING), String.join("|", FRAMING)));

  private InlineReasoning() {}

  /** The words that are meant for the other party. A text without markers comes back unchanged. */
  public static String removeFrom(String text) {
    Matcher marker = MARKER.matcher(text);
    if (!marker.find()) {
      return text;
    }
    StringBuilder words = new StringBuilder();
    boolean reasoning = false;
    int from = 0;
    do {
      if (!reasoning && marker.group("closing") != null) {
        words.setLength(0);
      } else if (!reasoning) {
        append(words, text.substring(from, marker.start()));
      }
      reasoning = marker.group("opening") != null;
      from = marker.end();
    } while (marker.find());
    append(words, reasoning ? "" : text.substring(from));
    return words.toString();
  }

  /** The line break keeps two figures on either side of a block from reading as one. */
  private static void append(StringBuilder words, String part) {
    if (!part.isBlank()) {
      words.append(words.isEmpty() ? "" : "\n").append(part.strip());
    }
  }
}
