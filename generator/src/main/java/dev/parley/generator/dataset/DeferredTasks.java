package dev.parley.generator.dataset;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.parley.task.Task;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds where each task of an unedited {@code tasks.json} lies, and reads one only when it is asked
 * for. Hard tasks are most of the file, and a run of another split needs none of them.
 */
final class DeferredTasks {
  private DeferredTasks() {}

  static List<LazyTask> in(String source, byte[] json) {
    List<LazyTask> tasks = new ArrayList<>();
    try (JsonParser in = JsonInput.MAPPER.createParser(json)) {
      in.nextToken();
      while (in.nextToken() == JsonToken.START_OBJECT) {
        int from = (int) in.currentTokenLocation().getByteOffset();
        String id = "";
        for (String field = in.nextFieldName(); field != null; field = in.nextFieldName()) {
          in.nextToken();
          id = field.equals("id") ? in.getText() : id;
          in.skipChildren();
        }
        int to = (int) in.currentLocation().getByteOffset();
        tasks.add(
            new LazyTask(
                id, () -> JsonInput.read(source, Arrays.copyOfRange(json, from, to), Task.class)));
      }
    } catch (IOException e) {
      throw JsonInput.explain(source, e);
    }
    return List.copyOf(tasks);
  }
}
