package dev.parley.engine.model;

import static dev.parley.engine.model.Rig.KEY;
import static dev.parley.engine.model.Rig.says;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parley.value.Json;
import java.net.URLEncoder;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RedactionTest {
  private final Rig rig = new Rig().model("openai/small");

  @AfterEach
  void close() {
    rig.close();
  }

  @Test
  void anEchoedKeyIsMaskedInEverySpellingAndWhereTheMessageIsCut() {
    for (String echo :
        List.of(
            KEY, KEY.replace("/", "\\/"), URLEncoder.encode(KEY, UTF_8), "x".repeat(575) + KEY)) {
      assertThat(rig.then(401, "{'error':{'message':'" + echo + "'}}").failure().getMessage())
          .contains("[redacted]")
          .doesNotContain("sk-test");
      assertThat(rig.then(401, echo).failure().getMessage())
          .contains("[redacted]")
          .doesNotContain("sk-test");
    }
  }

  @Test
  void aKeyInAReplyIsMaskedInTextReasoningAndArguments() {
    String escaped = KEY.replace("s", "\\\\u0073");
    rig.then(
        Rig.chat(
            "{'content':'"
                + KEY
                + "','reasoning':'"
                + KEY
                + "','tool_calls':[{'function':{'name':'find','arguments':'{`a`:`"
                + escaped
                + "`}'}}]}"));

    assertThat(Json.text(rig.send())).contains("[redacted]").doesNotContain("4f9a");
  }

  @Test
  void aKeySplitAcrossStreamEventsIsMasked() {
    rig.thenStream(
        "{'choices':[{'delta':{'content':'" + KEY.substring(0, 6) + "'}}]}",
        "{'choices':[{'delta':{'content':'" + KEY.substring(6) + "'},'finish_reason':'stop'}]}");

    assertThat(rig.send().text()).contains("[redacted]");
  }

  @Test
  void secretsInHeadersUrlsAndBodiesAreSentButNeverShown() {
    List<String> secrets =
        List.of("header-secret", "url-password", "query-secret", "body-secret", "abc1");
    String base = rig.base().replace("//", "//me:url-password@") + "?key=query-secret";
    rig.model(
        "openai/small",
        "{'api_base':'"
            + base
            + "','api_key':'abc1','extra_headers':{'X-Auth':'Bearer header-secret'},'extra_body':{'gateway':{'api_key':'body-secret'}}}");
    ModelFailure failure = rig.then(404, String.join(" ", secrets)).failure();

    assertThat(
            failure.getMessage()
                + Json.text(rig.endpoint.settings())
                + rig.history.preview()
                + rig.endpoint
                + rig.models.reports())
        .doesNotContain(secrets);
    Rig.Request sent = rig.requests.get(0);
    assertThat(sent.uri()).isEqualTo("/v1/chat/completions?key=query-secret");
    assertThat(sent.headers().get("x-auth")).isEqualTo("Bearer header-secret");
    assertThat(sent.headers().get("authorization")).isEqualTo("Basic bWU6dXJsLXBhc3N3b3Jk");
    assertThat(sent.text()).contains("body-secret");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x", "none", "anything"})
  void aStandInKeyLeavesRepliesAlone(String key) {
    String text = "Is there anything next? If none, bye.";

    assertThat(
            rig.model("openai/small", "{'api_key':'" + key + "'}").then(says(text)).send().text())
        .contains(text);
  }
}
