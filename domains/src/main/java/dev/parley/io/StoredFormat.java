package dev.parley.io;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.value.BadInputException;
import dev.parley.value.JsonInput;
import java.nio.file.Path;
import java.util.List;

/**
 * A versioned JSON format of ours. It reads every earlier version, and refuses a later one.
 *
 * @param key the field that holds the version
 * @param migrations the first turns version 1 into version 2, and so on up to {@code version}
 */
public record StoredFormat<T>(Class<T> type, String key, int version, List<Migration> migrations) {
  /** Edits a tree of one version into the next. */
  public interface Migration {
    void apply(ObjectNode json);
  }

  public StoredFormat {
    if (migrations.size() != version - 1) {
      throw new IllegalStateException(type + " needs a migration from each earlier version");
    }
  }

  public static <T> StoredFormat<T> of(Class<T> type, int version, Migration... migrations) {
    return new StoredFormat<>(type, "format_version", version, List.of(migrations));
  }

  public T read(Path file) {
    return read(file.toString(), TextFiles.read(file));
  }

  public T read(String source, String json) {
    ObjectNode tree = JsonInput.read(source, json, ObjectNode.class);
    // Read from the text, an error can name its line.
    return stated(source, tree) == version
        ? JsonInput.read(source, json, type)
        : read(source, tree);
  }

  public T read(String source, ObjectNode json) {
    ObjectNode tree = json.deepCopy();
    migrations.subList(stated(source, tree) - 1, version - 1).forEach(step -> step.apply(tree));
    return JsonInput.convert(source, tree.put(key, version), type);
  }

  private int stated(String source, ObjectNode json) {
    JsonNode stated = json.path(key);
    if (!stated.isInt() || stated.intValue() < 1) {
      throw new BadInputException(source + ", at " + key + ": expected a whole number from 1.");
    }
    if (stated.intValue() > version) {
      throw new BadInputException(
          "%s has %s %s, and this Parley reads up to %s. Use a newer Parley."
              .formatted(source, key, stated, version));
    }
    return stated.intValue();
  }
}
