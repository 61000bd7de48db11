package dev.parley.engine.view;

import dev.parley.engine.model.http.HttpUrl;
import dev.parley.engine.store.Episode;
import dev.parley.engine.store.Manifest;
import dev.parley.engine.store.Role;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes servers' addresses out of a report, which gets passed on. */
final class Addresses {
  private static final String HIDDEN = "[address]";

  /** A URL, a numeric address, or a name with a port: an error may name a proxy too. */
  private static final String ANY =
      "\\w+://[^\\s\"'<>]*[^\\s\"'<>.,:;)]"
          + "|(\\d{1,3}(\\.\\d{1,3}){3}|\\[[\\p{XDigit}.]*:[\\p{XDigit}:.%]*])(:\\d+)?"
          + "|\\p{XDigit}{1,4}(:\\p{XDigit}{1,4}){7,8}"
          + "|[a-z][\\w.-]{0,252}:\\d{2,5}\\b";

  private final Manifest manifest;
  private final Pattern pattern;

  Addresses(Manifest manifest) {
    this.manifest = manifest;
    String hosts =
        Stream.concat(
                Stream.of(manifest.agent(), manifest.customer()),
                Stream.ofNullable(manifest.judge()))
            .flatMap(Addresses::of)
            .map(url -> "|\\b" + Pattern.quote(url.bareHost()) + "\\b")
            .collect(Collectors.joining());
    this.pattern = Pattern.compile(ANY + hosts, Pattern.CASE_INSENSITIVE);
  }

  /** A deployed agent is named after its address, unless it was given a name. */
  Manifest manifest() {
    Role agent = manifest.agent();
    return isNamedAfterAddress()
        ? manifest.withRoles(
            Role.outside(agent.implementation(), "the deployed agent", ""),
            manifest.customer(),
            manifest.judge())
        : manifest;
  }

  /** So is its run. */
  String outOfName(String run) {
    return isNamedAfterAddress()
        ? run.replace(manifest.agent().name().replaceAll("[^\\w.-]", "-"), "deployed")
        : run;
  }

  EpisodeIndex.Loaded outOf(EpisodeIndex.Loaded loaded) {
    Episode episode = loaded.episode();
    if (episode.cause() == null) {
      return loaded;
    }
    String cause = pattern.matcher(episode.cause()).replaceAll(HIDDEN);
    return new EpisodeIndex.Loaded(
        loaded.entry(),
        loaded.task(),
        episode.rescored(episode.verdict(), cause, loaded.messages(), episode.judge()),
        loaded.messages(),
        loaded.labels());
  }

  private boolean isNamedAfterAddress() {
    Role agent = manifest.agent();
    return !agent.callsModel()
        && of(agent).anyMatch(url -> agent.name().equals(url.host() + url.path()));
  }

  private static Stream<HttpUrl> of(Role role) {
    return Stream.ofNullable(role.model()).flatMap(model -> HttpUrl.parse(model.url()).stream());
  }
}
