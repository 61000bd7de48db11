package dev.parley.engine.view;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.task.Action;
import dev.parley.transcript.Message;
import dev.parley.value.Canonical;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A verdict quotes names and addresses in the form in which they were compared, such as {@code
 * hirozimmer}. This gives them back the spelling that they have in the conversation or the
 * solution.
 */
final class Spelling {
  /** A shorter run of letters is too likely to be a word in its own right. */
  private static final Pattern SQUEEZED = Pattern.compile("[\\p{L}\\p{N}\\p{M}]{6,}");

  private static final Pattern WORDS = Pattern.compile("\\p{L}\\S*\\s+\\S|\\s\\p{L}|@");

  private final Map<String, String> written = new HashMap<>();

  Spelling(List<Action> solution, List<Message> messages) {
    for (Message message : messages) {
      if (message instanceof Message.Calls made) {
        made.calls().forEach(call -> learn(call.arguments()));
      }
    }
    solution.forEach(action -> learn(action.arguments()));
    for (Message message : messages) {
      if (message instanceof Message.Result result) {
        DisplayText.structure(result.content()).ifPresent(this::learn);
      }
    }
  }

  String restored(String text) {
    return SQUEEZED
        .matcher(text)
        .replaceAll(
            word -> Matcher.quoteReplacement(written.getOrDefault(word.group(), word.group())));
  }

  private void learn(JsonNode value) {
    if (value.isTextual() && WORDS.matcher(value.asText()).find()) {
      written.putIfAbsent(Canonical.loose(value.asText()), value.asText());
    }
    value.forEach(this::learn);
  }
}
