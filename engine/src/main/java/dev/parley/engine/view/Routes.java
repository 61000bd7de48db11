package dev.parley.engine.view;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.board.Leaderboard;
import dev.parley.engine.net.HostCheck;
import dev.parley.engine.report.Html;
import dev.parley.value.BadInputException;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.Handler;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.MimeMapping;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The viewer's HTTP routes. Whatever reads a run does so on a worker thread. */
final class Routes {
  private static final String POLICY =
      "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self';"
          + " form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

  private final RunStorage storage;
  private final LeaderboardCache board;
  private final Comparisons comparisons = new Comparisons();
  private final HostCheck hosts;
  private final Html html = new Html();
  private final List<NamedValue> assets =
      Stream.of("viewer.css", "viewer.js", "icon.svg")
          .map(name -> new NamedValue(name, Html.asset(name)))
          .toList();

  Routes(RunStorage storage, HostCheck hosts) {
    this.storage = storage;
    this.board = new LeaderboardCache(storage);
    this.hosts = hosts;
  }

  Handler<HttpServerRequest> on(Vertx vertx) {
    Router router = Router.router(vertx);
    for (NamedValue asset : assets) {
      String type = MimeMapping.mimeTypeForFilename(asset.name());
      read(router, "/assets/" + asset.name())
          .handler(request -> send(request.response(), 200, type, asset.value()));
    }
    page(router, "/", "runs", request -> RunsPage.of(storage));
    page(router, "/runs/:run", "run", this::run);
    page(router, "/runs/:run/conversations", "conversations", this::conversations);
    page(router, "/runs/:run/tasks/:task/trials/:trial", "conversation", this::conversation);
    page(router, "/compare", "comparison", this::comparison);
    page(
        router,
        "/choices/:name",
        "choice",
        request -> ChoicePage.of(storage, request.pathParam("name")));
    page(router, "/audits/:id", "audit", request -> AuditPage.of(storage, request.pathParam("id")));
    text(router, "/leaderboard", "text/html", request -> board.html());
    text(router, "/leaderboard.csv", "text/csv", request -> board.current().csv());
    text(router, "/leaderboard.json", "application/json", request -> board.current().json());
    text(router, "/stamp", "text/plain", request -> storage.stamp());
    read(router, "/api/v1/benchmarks").blockingHandler(this::benchmarks, false);
    router
        .route()
        .handler(
            request ->
                request.fail(
                    List.of(HttpMethod.GET, HttpMethod.HEAD).contains(request.request().method())
                        ? HttpError.notFound("There is no such page.")
                        : new HttpError(405, "The viewer only reads.")));
    router.route().failureHandler(this::failed);
    router.errorHandler(400, Routes::malformed);
    return request -> guard(request, router);
  }

  private void guard(HttpServerRequest request, Router router) {
    request
        .response()
        .putHeader("Content-Security-Policy", POLICY)
        .putHeader("X-Content-Type-Options", "nosniff")
        .putHeader("Referrer-Policy", "no-referrer")
        .putHeader("Cross-Origin-Resource-Policy", "same-origin")
        .putHeader("Cache-Control", "no-cache");
    if (hosts.admits(request.getHeader("Host"))) {
      router.handle(request);
    } else {
      String why = "The Host header is not this viewer's name. Add a name with --allow-host.\n";
      send(request.response(), 403, "text/plain", why);
    }
  }

  private RunOverview run(RoutingContext request) {
    WatchedRun run = storage.named(request.pathParam("run"));
    RunSummary summary = run.summary();
    List<RunSummary> peers =
        summary.cost().isEmpty()
            ? List.of()
            : storage.readable(
                other ->
                    Optional.of(other)
                        .filter(one -> !one.equals(run))
                        .map(WatchedRun::summary)
                        .filter(summary::hasSameTasks));
    String list = Links.conversations(run.name());
    return RunOverview.of(
        summary, storage.index(run), peers, (name, value) -> Links.with(list, name, value));
  }

  private ConversationsPage conversations(RoutingContext request) {
    WatchedRun run = storage.named(request.pathParam("run"));
    EpisodeFilter filter = EpisodeFilter.of(name -> parameter(request, name));
    int page = whole("page", parameter(request, "page"), 1);
    return ConversationsPage.of(run.name(), storage.index(run), filter, page);
  }

  private ConversationPage conversation(RoutingContext request) {
    int trial = whole("trial", request.pathParam("trial"), 0);
    return ConversationPage.of(
        storage,
        comparisons,
        new ConversationPage.Wanted(
            request.pathParam("run"),
            request.pathParam("task"),
            trial,
            EpisodeFilter.of(name -> parameter(request, name)),
            parameter(request, "beside"),
            whole("beside_trial", parameter(request, "beside_trial"), trial),
            parameter(request, "flipped")));
  }

  private ComparisonPage comparison(RoutingContext request) {
    return ComparisonPage.of(
        storage,
        comparisons,
        new ComparisonPage.Wanted(
            parameter(request, "a"),
            parameter(request, "b"),
            !parameter(request, "force").isEmpty(),
            parameter(request, "flipped"),
            whole("page", parameter(request, "page"), 1)));
  }

  private void benchmarks(RoutingContext request) {
    Leaderboard.Response answer = board.current().benchmarks(request.queryParams());
    send(request.response(), answer.status(), "application/json", answer.body());
  }

  private static Route read(Router router, String path) {
    return router.route(path).method(HttpMethod.GET).method(HttpMethod.HEAD);
  }

  private void page(
      Router router, String path, String template, Function<RoutingContext, Record> model) {
    text(
        router,
        path,
        "text/html",
        request -> html.render("view/" + template, model.apply(request)));
  }

  private static void text(
      Router router, String path, String type, Function<RoutingContext, String> body) {
    read(router, path)
        .blockingHandler(
            request -> send(request.response(), 200, type, body.apply(request)), false);
  }

  private void failed(RoutingContext request) {
    Throwable failure = request.failure();
    if (request.statusCode() == 400) {
      malformed(request);
    } else if (failure instanceof HttpError refusal) {
      String title = HttpResponseStatus.valueOf(refusal.status()).reasonPhrase();
      problem(request, refusal.status(), DisplayText.of(title), refusal.getMessage());
    } else if (failure instanceof BadInputException) {
      problem(request, 422, "This cannot be shown", failure.getMessage());
    } else {
      problem(request, 500, "Parley has a bug", String.valueOf(failure));
    }
  }

  private void problem(RoutingContext request, int status, String title, @Nullable String why) {
    request
        .vertx()
        .executeBlocking(
            () -> html.render("view/problem", new NamedValue(title, String.valueOf(why))), false)
        .onComplete(
            page -> send(request.response(), status, "text/html", page),
            failure -> send(request.response(), 500, "text/plain", failure + "\n"));
  }

  private static void malformed(RoutingContext request) {
    send(request.response(), 400, "text/plain", "The address is malformed.\n");
  }

  private static void send(HttpServerResponse response, int status, String type, String body) {
    response.setStatusCode(status).putHeader("Content-Type", type + "; charset=utf-8").end(body);
  }

  private static String parameter(RoutingContext request, String name) {
    return requireNonNullElse(request.queryParams().get(name), "");
  }

  private static int whole(String name, String value, int otherwise) {
    try {
      return value.isEmpty() ? otherwise : Integer.parseInt(value);
    } catch (NumberFormatException e) {
      throw HttpError.badRequest(name + " is a whole number, not " + value + ".");
    }
  }
}
