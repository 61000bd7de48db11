package dev.parley.engine.view;

import static dev.parley.engine.report.Formats.number;

import dev.parley.engine.label.Label;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One page of a run's conversations, under a filter. */
record ConversationsPage(
    Link run,
    String action,
    boolean live,
    @Nullable String warning,
    String verdict,
    String text,
    List<Tab> tabs,
    List<Menu> menus,
    List<EpisodeRow> rows,
    String position,
    @Nullable String previous,
    @Nullable String next) {

  record Tab(String name, String count, String href, boolean current) {}

  record Menu(String name, String chosen, List<NamedValue> options) {}

  /** {@code page} counts from 1; one past the end gives the last. */
  static ConversationsPage of(String run, EpisodeIndex index, EpisodeFilter filter, int page) {
    boolean live = index.isChanging();
    String action = Links.conversations(run);
    List<IndexedEpisode> anyVerdict = index.matching(filter.withVerdict(""));
    List<IndexedEpisode> matches =
        anyVerdict.stream()
            .filter(EpisodeFilter.NONE.withVerdict(filter.verdict())::admits)
            .toList();
    Paging paging = Paging.of(matches.size(), page);
    return new ConversationsPage(
        new Link(run, Links.run(run)),
        action,
        live,
        RunOverview.stillLabelling(index.entries()).orElse(null),
        filter.verdict(),
        filter.text(),
        tabs(action, filter, anyVerdict, index.isLogged()),
        menus(filter, index.entries()),
        index.load(
            paging.cut(matches),
            one ->
                EpisodeRow.of(
                    one,
                    filter.on(Links.conversation(run, one.task().id(), one.episode().trial())))),
        paging.position(),
        paging.previous(number -> href(run, filter, number)),
        paging.next(number -> href(run, filter, number)));
  }

  static String href(String run, EpisodeFilter filter, int page) {
    return Links.with(
        filter.on(Links.conversations(run)), "page", page == 1 ? "" : Integer.toString(page));
  }

  private static List<Tab> tabs(
      String action, EpisodeFilter filter, List<IndexedEpisode> entries, boolean logged) {
    List<Tab> tabs = new ArrayList<>();
    tabs.add(
        new Tab(
            "all",
            number(entries.size()),
            filter.withVerdict("").on(action),
            filter.verdict().isEmpty()));
    for (EpisodeStatus result :
        Stream.of(EpisodeStatus.values()).filter(one -> one.isLogged() == logged).toList()) {
      tabs.add(
          new Tab(
              result.id(),
              number(entries.stream().filter(entry -> entry.result == result).count()),
              filter.withVerdict(result.id()).on(action),
              filter.verdict().equals(result.id())));
    }
    return tabs;
  }

  private static List<Menu> menus(EpisodeFilter filter, List<IndexedEpisode> entries) {
    Set<String> categories = new HashSet<>();
    Set<String> families = new HashSet<>();
    Set<IndexedEpisode.Tags> tags = Collections.newSetFromMap(new IdentityHashMap<>());
    for (IndexedEpisode entry : entries) {
      categories.add(entry.category);
      families.add(entry.family);
      Optional.ofNullable(entry.tags).ifPresent(tags::add);
    }
    Stream<Label> causes = tags.stream().flatMap(one -> Stream.ofNullable(one.headline()));
    Stream<Label> labels = tags.stream().flatMap(one -> one.labels().stream());
    return Stream.of(
            menu("category", filter.category(), categories.stream(), name -> name),
            menu("family", filter.family(), families.stream(), name -> name),
            menu("cause", filter.cause(), causes.map(Label::id), DisplayText::of),
            menu("label", filter.label(), labels.map(Label::id), DisplayText::of))
        .filter(menu -> !menu.options().isEmpty())
        .toList();
  }

  /** The chosen value is always on the menu, so that a filter which matches nothing shows. */
  private static Menu menu(
      String name, String chosen, Stream<String> values, UnaryOperator<String> wording) {
    return new Menu(
        name,
        chosen,
        Stream.concat(values, Stream.of(chosen))
            .filter(value -> !value.isEmpty())
            .distinct()
            .sorted()
            .map(value -> new NamedValue(wording.apply(value), value))
            .toList());
  }
}
