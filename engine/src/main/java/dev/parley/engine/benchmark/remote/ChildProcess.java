package dev.parley.engine.benchmark.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.engine.benchmark.Backend;
import dev.parley.value.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** An MCP server on the standard input and output of a process. Only its own threads block. */
final class ChildProcess implements Transport {
  private static final int GRACE_SECONDS = 2;
  private static final int LAST_LINES = 3;
  private static final int LONGEST_LINE = 1000;
  private static final int METHOD_NOT_FOUND = -32601;

  private final Process process;
  private final Peer peer;
  private final Executor threads;
  private final Map<Long, CompletableFuture<JsonNode>> waiting = new HashMap<>();
  private final Deque<String> lastLines = new ArrayDeque<>();
  private final CompletableFuture<Void> errorsRead;
  private final CompletableFuture<Void> gone = new CompletableFuture<>();
  private final AtomicBoolean closing = new AtomicBoolean();
  private CompletableFuture<?> written = completedFuture(null);
  private Backend.@Nullable Unavailable broken;

  /** Blocks while the process is made. */
  ChildProcess(ProcessBuilder command, Peer peer, Executor threads) {
    this.peer = peer;
    this.threads = threads;
    try {
      this.process = command.start();
    } catch (IOException e) {
      String why = String.valueOf(requireNonNullElse(e.getCause(), e).getMessage());
      throw peer.failure("could not be started: " + why.replaceFirst("^error=\\d+, ", ""), false);
    }
    errorsRead = CompletableFuture.runAsync(this::readErrors, threads);
    threads.execute(this::readOutput);
  }

  @Override
  public synchronized CompletableFuture<JsonNode> send(ObjectNode message) {
    if (broken != null) {
      return failedFuture(new Backend.Unavailable(String.valueOf(broken.getMessage()), false));
    }
    written = written.thenRunAsync(() -> write(message), threads);
    if (!message.has("id") || !message.has("method")) {
      return completedFuture(Json.MAPPER.missingNode());
    }
    CompletableFuture<JsonNode> response = new CompletableFuture<>();
    waiting.put(message.get("id").asLong(), response);
    return response;
  }

  private void write(ObjectNode message) {
    try {
      OutputStream in = process.getOutputStream();
      in.write((Json.text(message) + "\n").getBytes(UTF_8));
      in.flush();
    } catch (IOException hasEnded) {
      close(); // The reader then says how it ended.
    }
  }

  private void readOutput() {
    try (InputStream out = process.getInputStream()) {
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      for (int next = out.read(); next >= 0; next = out.read()) {
        if (next == '\n') {
          receive(line.toString(UTF_8));
          line = new ByteArrayOutputStream();
        } else if (line.size() < peer.maxBytes()) {
          line.write(next);
        } else {
          fail(peer.tooLarge());
          return;
        }
      }
    } catch (IOException closed) {
      note(String.valueOf(closed.getMessage()));
    }
    CompletableFuture.allOf(process.onExit(), errorsRead)
        .completeOnTimeout(null, GRACE_SECONDS, TimeUnit.SECONDS)
        .join();
    fail(peer.failure(howItEnded(), true));
  }

  private synchronized String howItEnded() {
    return (process.isAlive() ? "closed its output" : "ended with exit code " + process.exitValue())
        + (lastLines.isEmpty() ? "" : ". Its last words: " + String.join(" | ", lastLines));
  }

  /** A line that is no JSON-RPC is a stray print, and is kept only to explain a death. */
  private void receive(String line) {
    JsonNode message = Json.treeOrMissing(line);
    if (!message.has("jsonrpc")) {
      note(line);
    } else if (!message.has("method")) {
      CompletableFuture<JsonNode> response;
      synchronized (this) {
        response = waiting.remove(message.path("id").asLong());
      }
      if (response != null) {
        response.complete(message);
      }
    } else if (message.has("id")) {
      ObjectNode reply = Json.object().put("jsonrpc", "2.0").set("id", message.get("id"));
      if (message.get("method").asText().equals("ping")) {
        reply.putObject("result");
      } else {
        reply.putObject("error").put("code", METHOD_NOT_FOUND).put("message", "Not supported.");
      }
      var unused = send(reply);
    }
  }

  private void readErrors() {
    try (InputStream errors = process.getErrorStream()) {
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      for (int next = errors.read(); next >= 0; next = errors.read()) {
        if (next == '\n') {
          note(line.toString(UTF_8));
          line.reset();
        } else if (line.size() < LONGEST_LINE) {
          line.write(next);
        }
      }
      note(line.toString(UTF_8));
    } catch (IOException closed) {
      note(String.valueOf(closed.getMessage()));
    }
  }

  private void note(String line) {
    String quoted = peer.quoted(line).replaceFirst("\\.$", "");
    synchronized (this) {
      if (!quoted.isEmpty()) {
        lastLines.add(quoted);
      }
      if (lastLines.size() > LAST_LINES) {
        lastLines.removeFirst();
      }
    }
  }

  private void fail(Backend.Unavailable cause) {
    List<CompletableFuture<JsonNode>> unanswered;
    synchronized (this) {
      broken = requireNonNullElse(broken, cause);
      unanswered = List.copyOf(waiting.values());
      waiting.clear();
    }
    close();
    unanswered.forEach(response -> response.completeExceptionally(cause));
  }

  /** Ends its input, which asks it to stop, and after a moment kills it and all that it started. */
  @Override
  public void close() {
    if (closing.compareAndSet(false, true)) {
      threads.execute(this::end);
    }
  }

  private void end() {
    // Listed first, as they have another parent once it is gone.
    List<ProcessHandle> started = process.descendants().toList();
    threads.execute(() -> IOUtils.closeQuietly(process.getOutputStream()));
    process.onExit().completeOnTimeout(process, GRACE_SECONDS, TimeUnit.SECONDS).join();
    process.toHandle().destroyForcibly();
    started.forEach(ProcessHandle::destroyForcibly);
    process.onExit().completeOnTimeout(process, GRACE_SECONDS, TimeUnit.SECONDS).join();
    gone.complete(null);
  }

  @Override
  public synchronized boolean isOpen() {
    return broken == null && !closing.get();
  }

  CompletableFuture<Void> gone() {
    return gone;
  }
}
