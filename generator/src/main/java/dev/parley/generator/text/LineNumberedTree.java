package dev.parley.generator.text;

import static dev.parley.generator.text.YamlScan.line;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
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
import java.nio.file.Path;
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
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.CollectionNode;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * A JSON or YAML file that a person wrote, as a tree that knows the line of each part. It is the
 * one reader of YAML, and refuses a file that is past the limits or that YAML would misread.
 */
public final class LineNumberedTree {
  /** As in JSON, so that 0123, 1_000, 12:30 and "no" stay the text that was meant. */
  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,17})(\\.\\d{1,18})?");

  private final String source;
  private final List<JsonNode> documents = new ArrayList<>();
  private final IdentityHashMap<JsonNode, Integer> lines = new IdentityHashMap<>();
  private final IdentityHashMap<JsonNode, Map<String, Integer>> fieldLines =
      new IdentityHashMap<>();
  private final IdentityHashMap<JsonNode, SplitFigure> splitFigures = new IdentityHashMap<>();

  public static LineNumberedTree read(Path file) {
    return new LineNumberedTree(file.toString(), TextFiles.read(file));
  }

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

  /** The file's only document. An empty file is an empty object. */
  public JsonNode document() {
    List<JsonNode> given = documents.stream().filter(document -> !document.isNull()).toList();
    if (given.size() > 1) {
      throw new BadInputException(
          placeOf(given.get(1), List.of()) + ": a second document starts here. Give only one.");
    }
    return given.isEmpty() ? Json.object() : given.get(0);
  }

  /** The only document as a record. A field that the record lacks is refused. */
  public <T> T as(Class<T> type) {
    return convert(document(), type, "");
  }

  /**
   * A part of this tree as a record. A field that the record lacks is refused.
   *
   * @param label follows the line in a message, as ", task balance" does
   */
  public <T> T convert(JsonNode part, Class<T> type, String label) {
    try {
      T value =
          JsonInput.MAPPER
              .readerFor(type)
              .with(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
              .readValue(part);
      if (value == null) {
        throw new BadInputException(placeOf(part, List.of()) + label + ": a value is required.");
      }
      return value;
    } catch (IOException e) {
      List<String> path =
          e instanceof JsonMappingException mapping
              ? mapping.getPath().stream()
                  .map(
                      step ->
                          requireNonNullElse(
                              step.getFieldName(), Integer.toString(step.getIndex())))
                  .toList()
              : List.of();
      throw JsonInput.explain(placeOf(part, path) + label, e);
    }
  }

  /** For a part that holds amounts and dates, where [12,500] is more likely one value than two. */
  public void requireWholeFigures(JsonNode part) {
    SplitFigure split = splitFigures.get(part);
    if (split != null) {
      throw refusal(split.line(), split.advice());
    }
    part.forEach(this::requireWholeFigures);
  }

  /** The file and line of the deepest part that exists along a path of field names and indexes. */
  public String placeOf(JsonNode from, List<String> path) {
    int line = lines.getOrDefault(from, 1);
    JsonNode node = from;
    for (String step : path) {
      line = fieldLines.getOrDefault(node, Map.of()).getOrDefault(step, line);
      node =
          node.isArray() && step.matches("\\d{1,9}")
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
            .setMaxAliasesForCollections(YamlScan.MAX_REPEATED_VALUES)
            .build();
    try {
      new Parse(settings).parseString(text).forEach(new YamlScan(source, text)::accept);
      new Compose(settings)
          .composeAllFromString(text)
          .forEach(document -> documents.add(tree(document)));
    } catch (MarkedYamlEngineException e) {
      String hint =
          !e.getProblem().contains("mapping values")
              ? ""
              : text.contains(":\u00a0")
                  ? ". A colon is followed by a no-break space: make it a plain one"
                  : ". Put quotes around text that has a colon";
      throw new BadInputException(
          "%s, line %s: it is not valid YAML: %s%s."
              .formatted(source, line(e.getProblemMark()), e.getProblem().strip(), hint),
          e);
    } catch (NumberFormatException e) {
      throw new BadInputException(
          source + ": it is not valid YAML: a \\U escape is no character.", e);
    } catch (YamlEngineException e) {
      throw new BadInputException(source + ": it is not valid YAML: " + e.getMessage() + ".", e);
    }
  }

  private JsonNode tree(Node node) {
    int line = line(node.getStartMark());
    if (node instanceof SequenceNode list) {
      ArrayNode array = noted(Json.MAPPER.createArrayNode(), line);
      findSplitFigure(array, list, list.getValue().stream());
      list.getValue().forEach(item -> array.add(tree(item)));
      return array;
    }
    return node instanceof MappingNode map ? object(map, line) : scalar((ScalarNode) node);
  }

  private ObjectNode object(MappingNode map, int line) {
    ObjectNode object = noted(Json.object(), line);
    findSplitFigure(
        object,
        map,
        map.getValue().stream()
            .flatMap(entry -> Stream.of(entry.getKeyNode(), entry.getValueNode()))
            .filter(member -> !(member instanceof ScalarNode blank && blank.getValue().isEmpty())));
    for (NodeTuple entry : map.getValue()) {
      int at = line(entry.getKeyNode().getStartMark());
      if (!(entry.getKeyNode() instanceof ScalarNode key)) {
        throw refusal(at, "a field's name must be text.");
      }
      JsonNode value = tree(entry.getValueNode());
      if (key.isPlain() && key.getValue().equals("<<")) {
        for (JsonNode merged : value.isArray() ? value : List.of(value)) {
          if (!merged.isObject()) {
            throw refusal(at, "<< merges objects, as in <<: *name.");
          }
          merged.forEachEntry(object::putIfAbsent);
          Optional.ofNullable(splitFigures.get(merged))
              .ifPresent(split -> splitFigures.putIfAbsent(object, split));
        }
      } else {
        object.set(field(object, key.getValue(), at), value);
      }
    }
    return object;
  }

  private void findSplitFigure(JsonNode container, CollectionNode<?> node, Stream<Node> members) {
    if (node.getFlowStyle() == FlowStyle.FLOW) {
      SplitFigure.among(members.toList())
          .ifPresent(
              split -> {
                if (split.certain()) {
                  throw refusal(split.line(), split.advice());
                }
                splitFigures.put(container, split);
              });
    }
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

  private BadInputException refusal(int line, String cause) {
    return new BadInputException(source + ", line " + line + ": " + cause);
  }
}
