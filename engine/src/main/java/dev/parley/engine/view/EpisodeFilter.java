package dev.parley.engine.view;

import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Which conversations to list. An empty field matches every conversation.
 *
 * @param label one that a conversation carries
 * @param cause its headline label
 */
record EpisodeFilter(
    String verdict, String category, String family, String label, String cause, String text) {
  static final EpisodeFilter NONE = new EpisodeFilter("", "", "", "", "", "");

  /** From a request's parameters, of which an absent one is empty. */
  static EpisodeFilter of(UnaryOperator<String> parameter) {
    EpisodeFilter filter =
        new EpisodeFilter(
            parameter.apply("verdict"),
            parameter.apply("category"),
            parameter.apply("family"),
            parameter.apply("label"),
            parameter.apply("cause"),
            parameter.apply("q").strip());
    if (!filter.verdict.isEmpty()
        && Stream.of(EpisodeStatus.values())
            .noneMatch(result -> result.id().equals(filter.verdict))) {
      throw HttpError.badRequest(
          "verdict is failed, passed or errored, not " + filter.verdict + ".");
    }
    return filter;
  }

  EpisodeFilter withVerdict(String other) {
    return new EpisodeFilter(other, category, family, label, cause, text);
  }

  /** Checks every field but the search text, which needs the transcript. */
  boolean admits(IndexedEpisode entry) {
    IndexedEpisode.Tags tags = entry.tags;
    return (verdict.isEmpty() || verdict.equals(entry.result.id()))
        && (category.isEmpty() || category.equals(entry.category))
        && (family.isEmpty() || family.equals(entry.family))
        && (label.isEmpty()
            || (tags != null && tags.labels().stream().anyMatch(one -> one.id().equals(label))))
        && (cause.isEmpty()
            || (tags != null && tags.headline() != null && tags.headline().id().equals(cause)));
  }

  /** The address with this filter as its query. */
  String on(String address) {
    String href = Links.with(address, "verdict", verdict);
    href = Links.with(href, "category", category);
    href = Links.with(href, "family", family);
    href = Links.with(href, "label", label);
    href = Links.with(href, "cause", cause);
    return Links.with(href, "q", text);
  }
}
