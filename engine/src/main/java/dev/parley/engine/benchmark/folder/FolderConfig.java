package dev.parley.engine.benchmark.folder;

import static com.fasterxml.jackson.annotation.JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.speech.Act;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@code parley.yaml}, as it is written.
 *
 * @param policy the file that holds it; {@code policy.md} if null
 * @param acts how the acts of some tools are spoken of, where their names do not say
 */
record FolderConfig(
    @Nullable Integer formatVersion,
    String name,
    @Nullable String policy,
    BackendConfig backend,
    Map<String, SpokenAct> acts,
    Map<String, List<String>> splits) {
  static final String FILE = "parley.yaml";
  private static final int VERSION = 1;

  FolderConfig {
    if (formatVersion != null && formatVersion != VERSION) {
      throw new IllegalArgumentException(
          "this Parley reads format_version " + VERSION + ". Use a newer Parley");
    }
    if (!name.matches("[\\p{L}\\d][\\p{L}\\p{M}\\d ._-]{0,79}")) {
      throw new IllegalArgumentException("the name may have letters, digits, spaces, . _ and -");
    }
  }

  /**
   * Where the tools are. One of {@code command}, {@code mcp}, {@code openapi} and {@code tools} is
   * given.
   *
   * @param tools for a team with no back end: a list of tools, or the name of a file that holds one
   * @param writes null for every tool that is not marked read-only
   * @param handoffs null for those whose names say so
   * @param hide tools that the agent is not offered
   * @param reset the hook's name, if it is not the usual one; so is {@code state}
   * @param timeout seconds for one call
   * @param concurrency the most conversations at once
   */
  record BackendConfig(
      @JsonFormat(with = ACCEPT_SINGLE_VALUE_AS_ARRAY) List<String> command,
      @Nullable String mcp,
      @Nullable String openapi,
      @Nullable String url,
      @Nullable JsonNode tools,
      Map<String, String> env,
      Map<String, String> headers,
      @JsonFormat(with = ACCEPT_SINGLE_VALUE_AS_ARRAY) @Nullable List<String> writes,
      @JsonFormat(with = ACCEPT_SINGLE_VALUE_AS_ARRAY) @Nullable List<String> handoffs,
      @JsonFormat(with = ACCEPT_SINGLE_VALUE_AS_ARRAY) List<String> hide,
      @Nullable String reset,
      @Nullable String state,
      @Nullable Double timeout,
      @Nullable Integer concurrency) {
    BackendConfig {
      long given = Stream.of(mcp, openapi, tools).filter(Objects::nonNull).count();
      require(
          given + (command.isEmpty() ? 0 : 1) == 1, "give one of command, mcp, openapi and tools");
      require(url == null || openapi != null, "url goes with openapi");
      require(env.isEmpty() || !command.isEmpty(), "env goes with command");
      require(
          headers.isEmpty() || mcp != null || openapi != null, "headers go with mcp or openapi");
      require(
          Stream.concat(env.values().stream(), headers.values().stream())
              .allMatch(Objects::nonNull),
          "each of env and headers needs a value");
      require(
          timeout == null || (timeout >= 0.001 && timeout <= 86_400),
          "timeout is in seconds, above 0 and up to a day");
      require(concurrency == null || concurrency > 0, "concurrency must be at least 1");
    }

    private static void require(boolean holds, String otherwise) {
      if (!holds) {
        throw new IllegalArgumentException(otherwise);
      }
    }
  }

  /**
   * The words for what a tool does. What is left out comes from the tool's name.
   *
   * @param verbs past participles, such as "refunded"
   * @param things what it is done to, in the singular
   * @param also other verbs that are fair to use of it
   * @param reference finds, in its result, an id that the customer must be given
   */
  @JsonInclude(JsonInclude.Include.NON_EMPTY)
  record SpokenAct(
      @JsonFormat(with = ACCEPT_SINGLE_VALUE_AS_ARRAY) List<String> verbs,
      @JsonFormat(with = ACCEPT_SINGLE_VALUE_AS_ARRAY) List<String> things,
      @JsonFormat(with = ACCEPT_SINGLE_VALUE_AS_ARRAY) List<String> also,
      @Nullable String reference) {
    /** Throws {@link IllegalArgumentException} for words or an expression that cannot be read. */
    Act over(Optional<Act> named) {
      Act act =
          Act.of(
              joined(verbs, named.map(Act::verbs), "verbs"),
              joined(things, named.map(Act::things), "things"));
      List<String> others =
          Stream.concat(also.stream(), named.stream().flatMap(one -> one.effects().stream()))
              .toList();
      act = others.isEmpty() ? act : act.also(String.join(",", others));
      return reference == null ? act : act.withReference(reference);
    }

    private static String joined(List<String> given, Optional<List<String>> named, String field) {
      return String.join(
          ",",
          given.isEmpty()
              ? named.orElseThrow(
                  () ->
                      new IllegalArgumentException("the name gives no " + field + ", so list them"))
              : given);
    }
  }
}
