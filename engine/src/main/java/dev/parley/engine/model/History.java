package dev.parley.engine.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.parley.engine.model.config.Credentials;
import dev.parley.engine.model.config.ServerQuirks;
import dev.parley.engine.model.dialect.ApiDialect;
import dev.parley.engine.model.dialect.HistoryMessage;
import dev.parley.engine.model.dialect.JsonArrayBuffer;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import io.netty.buffer.Unpooled;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.internal.buffer.BufferInternal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One conversation as one model sees it. It only grows, and each message is encoded once, so every
 * request starts with the bytes of the one before, as prompt caches and signed reasoning need. It
 * belongs to one thread, and is left alone while a call is open.
 */
public final class History {
  private static final int SMALLEST_CONTEXT = 2_000;
  private static final HistoryMessage OPENING =
      new HistoryMessage.User("(The conversation begins.)");
  private static final HistoryMessage GO_ON = new HistoryMessage.User("(Please go on.)");

  private final Prompt prompt;
  private final Party party;
  private final String suffix;
  private final @Nullable Long seed;
  private final List<HistoryMessage> turns = new ArrayList<>();
  private @Nullable Encoding encoding;
  private int measuredTurns;
  private long measuredTokens;

  /** The bytes so far. They are encoded again if the server's quirks change. */
  private static final class Encoding {
    final ServerQuirks quirks;
    final byte[] head;
    final JsonArrayBuffer messages;
    final byte[] tail;
    int turns;

    Encoding(ServerQuirks quirks, byte[] head, JsonArrayBuffer messages, byte[] tail) {
      this.head = head;
      this.quirks = quirks;
      this.messages = messages;
      this.tail = tail;
    }
  }

  History(Prompt prompt, Party party, String suffix, @Nullable Long seed) {
    this.prompt = prompt;
    this.party = party;
    this.suffix = suffix;
    this.seed = seed;
  }

  /** Adds a message of the transcript. The other party's calls and results are passed over. */
  public void add(Message message) {
    add(message, null);
  }

  /** Adds a reply in place of its message, so that a model gets its own reasoning back. */
  public void add(Reply reply) {
    if (reply.outcome() instanceof Outcome.Answer answer) {
      if (answer.message().party() == party) {
        awaitUser(false); // On resume, the request that this answers was never built.
      }
      add(answer.message(), reply.original());
    }
  }

  private void add(Message message, @Nullable String original) {
    boolean own = message.party() == party;
    if (message instanceof Message.Text text) {
      turns.add(
          own
              ? new HistoryMessage.Assistant(text.text(), List.of(), original)
              : new HistoryMessage.User(text.text()));
    } else if (own && message instanceof Message.Calls calls) {
      turns.add(
          new HistoryMessage.Assistant(
              Objects.requireNonNullElse(calls.aside(), ""), calls.calls(), original));
    } else if (own && message instanceof Message.Result result) {
      turns.add(new HistoryMessage.Result(result.callId(), result.content(), result.error()));
    }
  }

  /** The next request in full, with keys masked: the URL, the headers, then the indented body. */
  public String preview() {
    Endpoint endpoint = endpoint();
    Credentials credentials = endpoint.credentials();
    StringBuilder text = new StringBuilder("POST " + endpoint.settings().url() + "\n");
    credentials
        .headers()
        .forEach((name, value) -> text.append(name + ": " + credentials.shown(name, value) + "\n"));
    try {
      ObjectNode body = (ObjectNode) Json.MAPPER.readTree(draft().getBytes());
      body.setAll(endpoint.settings().parameters());
      ObjectNode shown = (ObjectNode) credentials.secrets().redact(body);
      // Indented, the tools' schemas alone run to a thousand lines.
      if (shown.get("tools") instanceof ArrayNode tools) {
        for (int i = 0; i < tools.size(); i++) {
          tools.set(i, tools.rawValueNode(new RawValue(Json.text(tools.get(i)))));
        }
      }
      return text + "\n" + Json.pretty(shown);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A guess at the next request's prompt tokens, at four bytes each. */
  public long roughTokens() {
    return draft().length() / 4;
  }

  /** A view of the shared head, this conversation's bytes and the parameters, copying none. */
  Buffer body(ServerQuirks quirks) {
    Encoding current = encoding;
    if (current == null || !current.quirks.equals(quirks)) {
      current =
          new Encoding(
              quirks,
              prompt.head(quirks),
              new JsonArrayBuffer(prompt.bridge(suffix)),
              tail(quirks));
      encoding = current;
    }
    ApiDialect dialect = endpoint().dialect();
    awaitUser(quirks.userFirst() && turns.isEmpty());
    List<HistoryMessage> fresh = turns.subList(current.turns, turns.size());
    dialect.write(
        quirks.userFirst() ? alternating(fresh, current.turns == 0) : fresh, current.messages);
    current.turns = turns.size();
    return BufferInternal.buffer(
        Unpooled.wrappedUnmodifiableBuffer(
            Unpooled.wrappedBuffer(current.head),
            Unpooled.wrappedBuffer(current.messages.array(), 0, current.messages.size()),
            Unpooled.wrappedBuffer(current.tail)));
  }

  /** Adds a fixed user's turn where the model could not be asked without one. */
  private void awaitUser(boolean always) {
    boolean lacksOne =
        turns.isEmpty() || turns.get(turns.size() - 1) instanceof HistoryMessage.Assistant;
    if (lacksOne && (always || endpoint().dialect().endsOnUser())) {
      turns.add(turns.isEmpty() ? OPENING : GO_ON);
    }
  }

  /** The body that would be sent now, leaving this history as it is. */
  private Buffer draft() {
    History copy = new History(prompt, party, suffix, seed);
    copy.turns.addAll(turns);
    return copy.body(ServerQuirks.NONE);
  }

  private byte[] tail(ServerQuirks quirks) {
    ObjectNode fields = parameters(quirks);
    return (fields.isEmpty() ? "]}" : "]," + Json.text(fields).substring(1)).getBytes(UTF_8);
  }

  ObjectNode parameters(ServerQuirks quirks) {
    Endpoint endpoint = endpoint();
    ObjectNode fields =
        endpoint
            .fields()
            .toSend(endpoint.dialect().defaults(prompt.choice(), seed, endpoint.streams()), quirks);
    if (prompt.choice() == null) {
      fields.remove(List.of("tool_choice", "parallel_tool_calls"));
    }
    return endpoint.streams() ? fields.put("stream", true) : fields;
  }

  private static List<HistoryMessage> alternating(List<HistoryMessage> turns, boolean atStart) {
    List<HistoryMessage> merged = new ArrayList<>();
    if (atStart && !(turns.get(0) instanceof HistoryMessage.User)) {
      merged.add(OPENING);
    }
    for (HistoryMessage turn : turns) {
      int last = merged.size() - 1;
      HistoryMessage before = last < 0 ? null : merged.get(last);
      if (before instanceof HistoryMessage.User a && turn instanceof HistoryMessage.User b) {
        merged.set(last, new HistoryMessage.User(a.text() + "\n\n" + b.text()));
      } else if (before instanceof HistoryMessage.Assistant a
          && turn instanceof HistoryMessage.Assistant b
          && a.calls().isEmpty()) {
        merged.set(
            last, new HistoryMessage.Assistant(a.text() + "\n\n" + b.text(), b.calls(), null));
      } else {
        merged.add(turn);
      }
    }
    return merged;
  }

  /**
   * Whether the server, by its count of tokens, read only part of the prompt just sent. Reasoning
   * is left out of every measure, since chat templates drop it once the user has spoken again.
   */
  boolean wasCut(long promptTokens, boolean probe) {
    if (promptTokens < SMALLEST_CONTEXT) {
      return false;
    }
    boolean stoppedGrowing = turns.size() > measuredTurns && promptTokens <= measuredTokens;
    if (turns.isEmpty() || turns.get(turns.size() - 1) instanceof HistoryMessage.User) {
      measuredTurns = turns.size();
      measuredTokens = promptTokens;
    }
    long characters =
        prompt.characters()
            + suffix.length()
            + turns.stream().mapToLong(turn -> turn.text().length()).sum();
    // Text has three to five characters a token. A context's size is usually a power of two.
    boolean fillsContext =
        probe && Math.abs(promptTokens - Long.highestOneBit(promptTokens + 2)) <= 2;
    return stoppedGrowing || characters > (fillsContext ? 5 : 7) * promptTokens;
  }

  Prompt prompt() {
    return prompt;
  }

  Endpoint endpoint() {
    return prompt.endpoint();
  }

  Party party() {
    return party;
  }

  int size() {
    return turns.size();
  }
}
