package dev.parley.engine.model;

import static dev.parley.engine.model.Rig.await;
import static dev.parley.engine.model.Rig.says;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.engine.model.config.Variables;
import dev.parley.engine.model.limit.ServerStats;
import io.vertx.core.Future;
import io.vertx.core.Handler;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.net.PfxOptions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetworkTest {
  @TempDir static Path folder;

  /** A certificate for localhost and model.test, made by the JDK's own tool. */
  @BeforeAll
  static void makeCertificate() throws IOException, InterruptedException {
    keytool("-genkeypair -keyalg EC -dname CN=test -ext san=dns:localhost,dns:model.test");
    keytool("-exportcert -rfc -file cert.pem");
  }

  private static void keytool(String arguments) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
    command.addAll(
        List.of((arguments + " -alias a -keystore keys.p12 -storepass secret").split(" ")));
    assertThat(new ProcessBuilder(command).directory(folder.toFile()).start().waitFor()).isZero();
  }

  private static Rig secure() {
    PfxOptions keys =
        new PfxOptions().setPath(folder.resolve("keys.p12").toString()).setPassword("secret");
    return new Rig(new HttpServerOptions().setSsl(true).setKeyCertOptions(keys), "127.0.0.1");
  }

  private static String certificate() {
    return folder.resolve("cert.pem").toString();
  }

  private static Rig at(Rig rig, String schemeAndHost) {
    return rig.model(
        "openai/m", "{'api_base':'" + schemeAndHost + ":" + rig.server.actualPort() + "/v1'}");
  }

  @Test
  void localhostIsResolvedAndKeptInTheHostHeader() {
    try (Rig rig = new Rig()) {
      assertThat(at(rig, "http://localhost").then(says("Hi")).send().text()).contains("Hi");
      assertThat(rig.requests.get(0).headers().get("host"))
          .isEqualTo("localhost:" + rig.server.actualPort());
    }
  }

  @Test
  void aConnectionOnWhichLlamaCppStreamedIsNotUsedAgain() {
    assertThat(connectionsForTwoStreamsFrom("llama.cpp")).isEqualTo(2);
    assertThat(connectionsForTwoStreamsFrom("uvicorn")).isEqualTo(1);
  }

  private static long connectionsForTwoStreamsFrom(String server) {
    String event = "data: {'choices':[{'delta':{'content':'Hi'},'finish_reason':'stop'}]}\n\n";
    try (Rig rig = new Rig().model("llama_cpp/m", "{'stream':true}")) {
      rig.otherwise =
          (request, response) ->
              response
                  .setChunked(true)
                  .putHeader("server", server)
                  .putHeader("content-type", "text/event-stream")
                  .end(Rig.quoted(event));
      rig.send();
      rig.send();
      return rig.requests.stream().map(Rig.Request::fromPort).distinct().count();
    }
  }

  @Test
  void httpsNeedsATrustedCertificateForTheRightName() {
    try (Rig rig = secure()) {
      ModelFailure untrusted = at(rig, "https://localhost").failure();
      assertThat(untrusted.kind()).isEqualTo(ModelFailure.Kind.CONFIGURATION);
      assertThat(untrusted).hasMessageContaining("SSL_CERT_FILE");

      rig.variables = Map.of("SSL_CERT_FILE", certificate());
      assertThat(at(rig, "https://127.0.0.1").failure().kind())
          .isEqualTo(ModelFailure.Kind.CONFIGURATION);
      assertThat(rig.requests).isEmpty();
      assertThat(at(rig, "https://localhost").then(says("Hi")).send().text()).contains("Hi");
    }
  }

  @Test
  void httpsTunnelsThroughTheProxyWhichNeverSeesTheKey() {
    try (Rig rig = secure()) {
      List<String> seen = new CopyOnWriteArrayList<>();
      var tunnels = rig.vertx.createNetClient();
      Handler<HttpServerRequest> tunnel =
          connect -> {
            seen.add(connect.method() + " " + connect.uri() + " " + connect.headers());
            if (!"Basic bWU6cEBzcw==".equals(connect.getHeader("proxy-authorization"))) {
              connect.response().setStatusCode(407).end();
              return;
            }
            connect
                .toNetSocket()
                .onSuccess(
                    near -> {
                      near.pause();
                      tunnels
                          .connect(rig.server.actualPort(), "127.0.0.1")
                          .onSuccess(
                              far -> {
                                near.pipeTo(far);
                                far.pipeTo(near);
                              });
                    });
          };
      int port =
          await(rig.vertx.createHttpServer().requestHandler(tunnel).listen(0, "127.0.0.1"))
              .actualPort();

      rig.variables =
          Map.of("SSL_CERT_FILE", certificate(), "HTTPS_PROXY", "http://127.0.0.1:" + port);
      assertThat(at(rig, "https://model.test").failure())
          .hasMessageContaining("password in HTTPS_PROXY");

      rig.variables =
          Map.of(
              "SSL_CERT_FILE", certificate(), "HTTPS_PROXY", "http://me:p%40ss@127.0.0.1:" + port);
      assertThat(at(rig, "https://model.test").then(says("Hi")).send().text()).contains("Hi");
      assertThat(seen)
          .hasSize(2)
          .allMatch(line -> line.startsWith("CONNECT model.test:") && !line.contains(Rig.KEY));
    }
  }

  @Test
  void plainHttpGoesToItsProxyWithTheWholeUrl() {
    try (Rig rig = new Rig()) {
      rig.variables = Map.of("HTTP_PROXY", "127.0.0.1:" + rig.server.actualPort());
      at(rig, "http://model.test").then(says("Hi")).send();

      assertThat(rig.requests.get(0).uri())
          .isEqualTo("http://model.test:" + rig.server.actualPort() + "/v1/chat/completions");
    }
  }

  @Test
  void aPortThatRefusesConnectionsStopsTheRun() throws IOException {
    try (Rig rig = new Rig();
        Socket notListening = new Socket()) {
      notListening.bind(new InetSocketAddress(InetAddress.getAllByName("127.0.0.1")[0], 0));
      rig.model("openai/m", "{'api_base':'http://127.0.0.1:" + notListening.getLocalPort() + "'}");
      ModelFailure failure = rig.failure();

      assertThat(failure.kind()).isEqualTo(ModelFailure.Kind.STOP_RUN);
      assertThat(failure).hasMessageContaining("no connection could be made");
    }
  }

  @Test
  void moreRequestsThanOnePoolHoldsAreAllInFlightTogether() {
    try (Rig rig = new Rig()) {
      int count = 300;
      List<HttpServerResponse> held = new ArrayList<>();
      rig.otherwise =
          (request, response) -> {
            held.add(response);
            if (held.size() == count) {
              held.forEach(each -> each.end(Rig.quoted(says("Hi"))));
            }
          };
      rig.options = rig.options.withCeiling(count);
      rig.model("openai/m");
      await(
          Future.all(
              Stream.generate(() -> rig.client.send(rig.conversation())).limit(count).toList()));

      assertThat(rig.requests).hasSize(count);
    }
  }

  @Test
  void rolesOnOneOriginShareAConnectionAndALimit() {
    try (Rig rig = new Rig().model("openai/m")) {
      Endpoint user =
          Endpoint.resolve(
              "user",
              "openai/n",
              Rig.quoted("{'api_base':'" + rig.base() + "','api_key':'other'}"),
              Variables.of(Map.of()));
      Models models = new Models(List.of(rig.endpoint, user), rig.options.withCeiling(1));
      ModelClient client = models.client(rig.vertx);
      rig.then(says("One")).then(says("Two"));
      await(client.send(rig.history));
      await(client.send(user.prompt("").ask("Hi")));

      assertThat(rig.requests)
          .extracting(request -> request.headers().get("authorization"))
          .containsExactly("Bearer " + Rig.KEY, "Bearer other");
      assertThat(rig.requests.get(1).fromPort()).isEqualTo(rig.requests.get(0).fromPort());
      assertThat(models.reports()).singleElement().extracting(ServerStats::requests).isEqualTo(2L);
      assertThat(models.conversations()).isEqualTo(1);
    }
  }
}
