package dev.parley.generator.text;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A JSON or YAML file that a person wrote, as a tree that knows the line of each part. */
public final class LineNumberedTree {
  /** Aliases let a short file stand for a vast tree. */
  private static final int MAX_VALUES = 5_000_000;

  /** As in JSON, so that 0123, 1_000, 12:30 and "no" stay the text that was meant. */
  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,17})(\\.\\d{1,18})?");

  private final String source;
  private final List<JsonNode> documents = new ArrayList<>();
  private final IdentityHashMap<JsonNode, Integer> lines = new IdentityHashMap<>();
  private final IdentityHashMap<JsonNode, Map<String, Integer>> fieldLines =
      new IdentityHashMap<>();
  private int values;

  /** JSON if the name ends so, and YAML otherwise. */
  public LineNumberedTree(String source, String text) {
    this.source = source;
    if (source.toLowerCase(Locale.ROOT).endsWith(".json")) {
      readJson(text);
    } else {
      readYaml(text);
    }
  }

  /** A YAML file may hold several. */
  public List<JsonNode> documents() {
    return documents;
  }

  /** The file and line of the deepest part that exists along a path of field names and indexes. */
  public String placeOf(JsonNode from, List<String> path) {
    int line = lines.getOrDefault(from, 1);
    JsonNode node = from;
    for (String step : path) {
      line = fieldLines.getOrDefault(node, Map.of()).getOrDefault(step, line);
      node =
          node.isArray() && step.matches("\\d+")
              ? node.path(Integer.parseInt(step))
              : node.path(step);
      line = node.isObject() && step.matches("\\d+") ? lines.getOrDefault(node, line) : line;
    }
    return source + ", line " + line;
  }

  private void readJson(String text) {
    try (JsonParser in = JsonInput.MAPPER.createParser(text)) {
      while (in.nextToken() != null) {
        documents.add(tree(in));
      }
    } catch (IOException e) {
      throw JsonInput.explain(source, e);
    }
  }

  private JsonNode tree(JsonParser in) throws IOException {
    int line = in.currentTokenLocation().getLineNr();
    if (in.hasToken(JsonToken.START_ARRAY)) {
      ArrayNode array = noted(Json.MAPPER.createArrayNode(), line);
      while (in.nextToken() != JsonToken.END_ARRAY) {
        array.add(tree(in));
      }
      return array;
    }
    if (in.hasToken(JsonToken.START_OBJECT)) {
      ObjectNode object = noted(Json.object(), line);
      while (in.nextToken() != JsonToken.END_OBJECT) {
        String name = field(object, in.currentName(), in.currentTokenLocation().getLineNr());
        in.nextToken();
        object.set(name, tree(in));
      }
      return object;
    }
    return requireNonNullElse(in.readValueAs(JsonNode.class), NullNode.getInstance());
  }

  private void readYaml(String text) {
    LoadSettings settings =
        LoadSettings.builder()
            .setCodePointLimit(TextFiles.MAX_BYTES)
            .setMaxAliasesForCollections(MAX_VALUES)
            .build();
    try {
      // Composing recurses, so the depth is checked first.
      int depth = 0;
      for (Event event : new Parse(settings).parseString(text)) {
        depth +=
            event instanceof CollectionStartEvent
                ? 1
                : event instanceof CollectionEndEvent ? -1 : 0;
        requireShallow(depth, line(event.getStartMark()));
      }
      new Compose(settings)
          .composeAllFromString(text)
          .forEach(document -> documents.add(tree(document, 0)));
    } catch (MarkedYamlEngineException e) {
      String hint =
          e.getProblem().contains("mapping values")
              ? ". Put quotes around text that has a colon"
              : "";
      throw new BadInputException(
          source
              + ", line "
              + line(e.getProblemMark())
              + ": it is not valid YAML: "
              + e.getProblem().strip()
              + hint
              + ".",
          e);
    } catch (YamlEngineException e) {
      throw new BadInputException(source + ": it is not valid YAML: " + e.getMessage() + ".", e);
    }
  }

  private JsonNode tree(Node node, int depth) {
    int line = line(node.getStartMark());
    requireShallow(depth, line);
    if (++values > MAX_VALUES) {
      throw new BadInputException(
          source
              + ", line "
              + line
              + ": with its aliases, it is over the limit of 5,000,000 values.");
    }
    if (node instanceof SequenceNode list) {
      return noted(Json.MAPPER.createArrayNode(), line)
          .addAll(list.getValue().stream().map(item -> tree(item, depth + 1)).toList());
    }
    return node instanceof MappingNode map ? object(map, line, depth) : scalar((ScalarNode) node);
  }

  private ObjectNode object(MappingNode map, int line, int depth) {
    ObjectNode object = noted(Json.object(), line);
    for (NodeTuple entry : map.getValue()) {
      int at = line(entry.getKeyNode().getStartMark());
      if (!(entry.getKeyNode() instanceof ScalarNode key)) {
        throw new BadInputException(source + ", line " + at + ": a field's name must be text.");
      }
      JsonNode value = tree(entry.getValueNode(), depth + 1);
      if (key.isPlain() && key.getValue().equals("<<")) {
        (value.isArray() ? value.valueStream() : Stream.of(value))
            .forEach(merged -> merged.forEachEntry(object::putIfAbsent));
      } else {
        object.set(field(object, key.getValue(), at), value);
      }
    }
    return object;
  }

  private static JsonNode scalar(ScalarNode node) {
    String text = node.getValue();
    if (!node.isPlain()) {
      return TextNode.valueOf(text);
    }
    return switch (text) {
      case "", "~", "null", "Null", "NULL" -> NullNode.getInstance();
      case "true", "True", "TRUE" -> BooleanNode.TRUE;
      case "false", "False", "FALSE" -> BooleanNode.FALSE;
      default ->
          NUMBER.matcher(text).matches()
              ? JsonInput.read("", text, JsonNode.class)
              : TextNode.valueOf(text);
    };
  }

  private <T extends JsonNode> T noted(T container, int line) {
    lines.put(container, line);
    return container;
  }

  private String field(ObjectNode object, String name, int line) {
    Integer earlier = fieldLines.computeIfAbsent(object, unused -> new HashMap<>()).put(name, line);
    if (earlier != null) {
      throw new BadInputException(
          "%s, line %s: %s is already given on line %s.".formatted(source, line, name, earlier));
    }
    return name;
  }

  private void requireShallow(int depth, int line) {
    if (depth > Json.MAX_DEPTH / 2) {
      throw new BadInputException(
          source
              + ", line "
              + line
              + ": it nests deeper than the limit of "
              + Json.MAX_DEPTH / 2
              + " levels.");
    }
  }

  private static int line(Optional<Mark> mark) {
    return mark.map(at -> at.getLine() + 1).orElse(1);
  }
}
