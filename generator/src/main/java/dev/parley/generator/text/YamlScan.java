package dev.parley.generator.text;

import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;

/**
 * A pass over YAML before any tree is built. Aliases let a short file stand for a vast tree, so it
 * works out the expanded size and depth. It also finds text that YAML would take for a comment.
 */
final class YamlScan {
  private static final int MAX_VALUES = 5_000_000;
  static final int MAX_REPEATED_VALUES = 1_000_000;
  private static final int MAX_LEVELS = Json.MAX_DEPTH / 2;

  /** As in "order #123" and "order_id: #W123". */
  private static final Pattern NUMBER_SIGN = Pattern.compile("[ \\t]+(#[A-Z]{0,3}-?\\d[\\w-]*)");

  private record Size(long values, long characters, int levels) {
    static final Size EMPTY_COLLECTION = new Size(1, 0, 1);

    Size holding(Size child) {
      return new Size(
          values + child.values, characters + child.characters, Math.max(levels, child.levels + 1));
    }
  }

  /** A list or an object that has not ended yet. */
  private static final class Open {
    final Optional<Anchor> anchor;
    Size size = Size.EMPTY_COLLECTION;

    Open(Optional<Anchor> anchor) {
      this.anchor = anchor;
    }
  }

  private final String source;
  private final int[] codePoints;
  private final Deque<Open> open = new ArrayDeque<>();
  private final Map<Anchor, Size> anchors = new HashMap<>();
  private long values;
  private long repeatedValues;
  private long characters;

  YamlScan(String source, String text) {
    this.source = source;
    this.codePoints = text.codePoints().toArray();
  }

  void accept(Event event) {
    if (event instanceof CollectionStartEvent start) {
      // An alias inside what it names has no end.
      start.getAnchor().ifPresent(name -> anchors.put(name, new Size(1, 0, MAX_LEVELS + 1)));
      count(Size.EMPTY_COLLECTION, event);
      open.push(new Open(start.getAnchor()));
    } else if (event instanceof CollectionEndEvent) {
      Open ended = open.pop();
      place(ended.size, ended.anchor);
    } else if (event instanceof ScalarEvent scalar) {
      Size size = new Size(1, scalar.getValue().length(), 0);
      count(size, event);
      place(size, scalar.getAnchor());
      if (scalar.isPlain()) {
        scalar.getEndMark().ifPresent(end -> requireNoNumberSign(end.getIndex(), event));
      }
    } else if (event instanceof AliasEvent alias) {
      // The composer names an alias that is not defined.
      Size size = anchors.getOrDefault(alias.getAlias(), Size.EMPTY_COLLECTION);
      repeatedValues += size.values();
      count(size, event);
      place(size, Optional.empty());
    }
  }

  private void count(Size size, Event event) {
    values += size.values();
    characters += size.characters();
    if (open.size() + size.levels() > MAX_LEVELS) {
      throw refusal(event, "it nests deeper than the limit of " + MAX_LEVELS + " levels.");
    }
    if (repeatedValues > MAX_REPEATED_VALUES) {
      throw refusal(
          event, "its aliases and merges repeat more than the limit of 1,000,000 values.");
    }
    if (values > MAX_VALUES) {
      throw refusal(event, "it is over the limit of 5,000,000 values.");
    }
    if (characters > TextFiles.MAX_BYTES) {
      throw refusal(event, "with its aliases written out, it is over the limit of 64 MiB.");
    }
  }

  private void place(Size size, Optional<Anchor> anchor) {
    anchor.ifPresent(name -> anchors.put(name, size));
    Open parent = open.peek();
    if (parent != null) {
      parent.size = parent.size.holding(size);
    }
  }

  private void requireNoNumberSign(int end, Event event) {
    int from = Math.min(end, codePoints.length);
    Matcher sign =
        NUMBER_SIGN.matcher(new String(codePoints, from, Math.min(40, codePoints.length - from)));
    if (sign.lookingAt()) {
      throw refusal(
          event,
          "YAML takes %s for the start of a comment. Put quotes around the text, or a space after the # of a comment."
              .formatted(sign.group(1)));
    }
  }

  private BadInputException refusal(Event event, String cause) {
    return new BadInputException(source + ", line " + line(event.getEndMark()) + ": " + cause);
  }

  static int line(Optional<Mark> mark) {
    return mark.map(at -> at.getLine() + 1).orElse(1);
  }
}
