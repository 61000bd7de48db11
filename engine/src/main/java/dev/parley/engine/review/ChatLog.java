package dev.parley.engine.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.engine.model.ChatMessages;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The chats in some log files, and what could not be read of them. */
public final class ChatLog {
  private final Map<String, LoggedChat> chats = new LinkedHashMap<>();
  private final List<String> problems = new ArrayList<>();

  /** Each file is JSON Lines with a chat on each line, or one JSON document. */
  public ChatLog(List<Path> files) {
    for (Path file : files) {
      String prefix =
          files.size() == 1
              ? ""
              : String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "") + "-";
      read(file, prefix);
    }
  }

  /** A sentence for each line that was left out. */
  public List<String> problems() {
    return problems;
  }

  public int size() {
    return chats.size();
  }

  List<LoggedChat> chats() {
    return List.copyOf(chats.values());
  }

  private void read(Path file, String prefix) {
    String text = TextFiles.read(file);
    JsonNode whole = Json.treeOrMissing(text);
    if (whole.isArray() && !whole.path(0).has("role")) {
      for (int index = 0; index < whole.size(); index++) {
        add(whole.get(index), file + ", entry " + (index + 1), prefix + "entry-" + (index + 1));
      }
      return;
    }
    List<String> lines =
        whole.isContainerNode() && text.strip().contains("\n")
            ? List.of(whole.toString())
            : text.lines().toList();
    for (int index = 0; index < lines.size(); index++) {
      // Files that were joined may each have brought a byte-order mark.
      String line = lines.get(index).replaceFirst("^\uFEFF", "");
      if (line.isBlank()) {
        continue;
      }
      String place = file + ", line " + (index + 1);
      try {
        add(ChatMessages.parse("", line.getBytes(UTF_8)), place, prefix + "line-" + (index + 1));
      } catch (BadInputException notJson) {
        problems.add(place + String.valueOf(notJson.getMessage()).replaceFirst("^, line 1", ""));
      }
    }
  }

  private void add(JsonNode json, String place, String usualId) {
    try {
      LoggedChat chat = LoggedChat.of(json, usualId);
      while (chats.containsKey(chat.id())) {
        chat = chat.named(chat.id() + "-" + usualId);
      }
      chats.put(chat.id(), chat);
    } catch (BadInputException e) {
      problems.add(place + ": " + e.getMessage() + ".");
    }
  }
}
