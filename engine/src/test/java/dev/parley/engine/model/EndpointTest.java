package dev.parley.engine.model;

import static dev.parley.engine.model.Rig.json;
import static dev.parley.engine.model.Rig.quoted;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.engine.model.config.Variables;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** These only work out addresses. Nothing is sent. */
class EndpointTest {
  private static Endpoint resolve(String model, String arguments, String... variables) {
    Map<String, String> values = new HashMap<>();
    for (String variable : variables) {
      String[] parts = variable.split("=", 2);
      values.put(parts[0], parts[1]);
    }
    return Endpoint.resolve("user", model, quoted(arguments), Variables.of(values));
  }

  @ParameterizedTest
  @CsvSource({
    "gpt-4.1, OPENAI_API_KEY, https://api.openai.com/v1/chat/completions",
    "o3, OPENAI_API_KEY, https://api.openai.com/v1/chat/completions",
    "openai/gpt-5.6-sol, OPENAI_API_KEY, https://api.openai.com/v1/responses",
    "openai/responses/gpt-4.1, OPENAI_API_KEY, https://api.openai.com/v1/responses",
    "claude-opus-5, ANTHROPIC_API_KEY, https://api.anthropic.com/v1/messages",
    "gemini/gemini-3-pro, GOOGLE_API_KEY, https://generativelanguage.googleapis.com/v1beta/openai/chat/completions",
    "openrouter/openai/gpt-5.6:nitro, OR_API_KEY, https://openrouter.ai/api/v1/chat/completions",
    "gemini-3-pro, GEMINI_API_KEY, https://generativelanguage.googleapis.com/v1beta/openai/chat/completions",
    "groq/m, GROQ_API_KEY, https://api.groq.com/openai/v1/chat/completions",
    "xai/m, XAI_API_KEY, https://api.x.ai/v1/chat/completions",
    "together_ai/a/m, TOGETHERAI_API_KEY, https://api.together.ai/v1/chat/completions",
    "fireworks_ai/m, FIREWORKS_AI_API_KEY, https://api.fireworks.ai/inference/v1/chat/completions",
    "mistral/m, MISTRAL_API_KEY, https://api.mistral.ai/v1/chat/completions",
    "lm_studio/m, LM_STUDIO_API_KEY, http://localhost:1234/v1/chat/completions",
    "deepseek/deepseek-chat, DEEPSEEK_API_KEY, https://api.deepseek.com/chat/completions",
    "ollama_chat/qwen3:8b, OLLAMA_API_KEY, http://localhost:11434/v1/chat/completions"
  })
  void aNameLeadsToItsProviderAndKey(String model, String variable, String url) {
    ModelSettings settings = resolve(model, "", variable + "=k").settings();

    assertThat(settings.url()).isEqualTo(url);
    assertThat(settings.keyFrom()).isEqualTo(variable);
  }

  @ParameterizedTest
  @CsvSource({
    "hosted_vllm/Qwen/Qwen3, HOSTED_VLLM_API_BASE=http://gpu_1:8000, http://gpu_1:8000/v1/chat/completions",
    "sglang/m, SGLANG_API_BASE=http://[::1]:30000/v1/, http://[::1]:30000/v1/chat/completions",
    "llama_cpp/m, LLAMA_CPP_API_BASE=http://box/v1/chat/completions, http://box/v1/chat/completions",
    "ollama/m, OLLAMA_API_BASE=http://box:11434, http://box:11434/v1/chat/completions",
    "anthropic/m, ANTHROPIC_BASE_URL=https://gate.test/claude, https://gate.test/claude/v1/messages",
    "openai/m, OPENAI_BASE_URL=https://gate.test/v2, https://gate.test/v2/chat/completions",
    "azure/prod, AZURE_API_BASE=https://a.test/, https://a.test/openai/v1/chat/completions"
  })
  void aVariableMovesTheServer(String model, String variable, String url) {
    assertThat(resolve(model, "", variable).settings().url()).isEqualTo(url);
  }

  @Test
  void azureWithAVersionUsesTheDeploymentsPath() {
    Endpoint azure =
        resolve(
            "azure/prod",
            "{'api_version':'2024-10-21'}",
            "AZURE_OPENAI_ENDPOINT=https://a.test",
            "AZURE_OPENAI_API_KEY=k");

    assertThat(azure.settings().url())
        .isEqualTo(
            "https://a.test/openai/deployments/prod/chat/completions?api-version=2024-10-21");
    assertThat(azure.credentials().headers())
        .containsEntry("api-key", "k")
        .doesNotContainKey("authorization");
  }

  @Test
  void oneProvidersKeyNeverGoesToAnothersHost() {
    assertThat(
            resolve("openai/m", "{'api_base':'https://openrouter.ai/api/v1'}", "OPENAI_API_KEY=k")
                .settings()
                .keyFrom())
        .isNull();
    assertThat(
            resolve("Qwen/Qwen3", "{'api_base':'http://box/v1'}", "OPENAI_API_KEY=k")
                .settings()
                .keyFrom())
        .isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'api_key_env':'MINE'}", "{'api_key':'os.environ/MINE'}"})
  void aRoleMayNameItsOwnKeyVariable(String arguments) {
    assertThat(resolve("gpt-4.1", arguments, "MINE=a", "OPENAI_API_KEY=b").credentials().headers())
        .containsEntry("authorization", "Bearer a");
  }

  @Test
  void argumentsGoIntoTheRequestUnderTheProvidersNames() {
    String arguments =
        "{'api_base':'http://box/v1','max_tokens':9,'temperature':null,'rpm':5,'extra_body':{'top_k':3}}";

    assertThat(resolve("azure/m", arguments).settings().parameters())
        .isEqualTo(json("{'max_completion_tokens':9,'top_k':3}"));
    assertThat(resolve("ollama/m", arguments).settings().parameters())
        .isEqualTo(json("{'max_tokens':9,'top_k':3}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "mystery|{}|names no provider",
        "openai/|{}|name is missing",
        "gpt-4.1|{}|Set OPENAI_API_KEY",
        "hosted_vllm/m|{}|HOSTED_VLLM_API_BASE",
        "gpt-4.1|{'api_key': sk-hidden}|not valid JSON near character",
        "gpt-4.1|['sk-hidden']|not an object",
        "gpt-4.1|{'api_key':'sk-hidden\\nx'}|line break",
        "gpt-4.1|{'api_key_env':'sk-hidden'}|is not set",
        "gpt-4.1|{'api_base':'box:8000/sk-hidden'}|must be a URL",
        "gpt-4.1|{'api_key':'k','extra_headers':{'Key: sk-hidden':'x'}}|entry 1 of extra_headers",
        "gpt-4.1|{'api_key':'k','timeout':'soon'}|timeout must be a number",
        "gpt-4.1|{'api_key':'k','dialect':'soap'}|dialect must be",
        "gpt-4.1|{'api_key':'k','messages':[]}|filled in by the engine"
      })
  void badSettingsNameTheFlagAndCauseButNoKey(String model, String arguments, String cause) {
    assertThatThrownBy(() -> resolve(model, arguments))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("--user-llm")
        .hasMessageContaining(cause)
        .hasMessageNotContaining("hidden");
  }

  @Test
  void aDryRunNeedsNoKey() {
    assertThat(
            Endpoint.offline("agent", "gpt-4.1", null, Variables.of(Map.of())).settings().keyFrom())
        .isNull();
  }

  @Test
  void onlyWhatCanChangeAScoreCountsAsAChange() {
    ModelSettings before =
        resolve("openai/m", "{'api_base':'http://a/v1','api_key':'one'}").settings();
    ModelSettings stored =
        JsonInput.read("run.json", Json.text(before).getBytes(UTF_8), ModelSettings.class);

    assertThat(
            resolve(
                    "openai/m",
                    "{'api_base':'http://b/v1','api_key':'two','temperature':0.0,'rpm':9}")
                .settings()
                .changesFrom(stored))
        .isEmpty();
    assertThat(
            resolve("openai/n", "{'api_base':'http://a/v1','top_p':0.5}")
                .settings()
                .changesFrom(stored))
        .containsExactly(
            "model was openai/m and is now openai/n", "top_p was unset and is now 0.5");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "https://api.example.test|other.test|true",
        "https://api.example.test|a.test, .example.test|false",
        "https://api.example.test|EXAMPLE.test:443|false",
        "https://api.example.test|example.test:8443|true",
        "https://api.example.test|ample.test|true",
        "https://api.example.test|*|false",
        "https://10.1.2.3|10.0.0.0/8|false",
        "https://11.1.2.3|10.0.0.0/8|true",
        "http://box|other.test|true",
        "http://localhost:8000|other.test|false"
      })
  void noProxyExemptsHostsDomainsAndRanges(String base, String exempt, boolean proxied) {
    Endpoint endpoint =
        resolve(
            "openai/m",
            "{'api_base':'" + base + "'}",
            "HTTPS_PROXY=gate.test:3128",
            "http_proxy=http://gate.test",
            "NO_PROXY=" + exempt);

    assertThat(endpoint.target().clientOptions().getProxyOptions() != null).isEqualTo(proxied);
  }

  @Test
  void aDotEnvFileFillsInWhatTheEnvironmentLacks(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve(".env"),
            "\uFEFF# keys\r\nexport A = \"one # 1\" # note\r\n\r\nB='two'\r\nC=th#ree # note\r\nD=file\r\nE=\r\nnonsense\r\n");
    Variables variables = Variables.load(Map.of("D", "shell", "B", ""), file);

    assertThat(Stream.of("A", "B", "C", "D", "E").map(name -> variables.get(name).orElse("unset")))
        .containsExactly("one # 1", "two", "th#ree", "shell", "unset");
    assertThat(Variables.load(Map.of(), folder.resolve("absent")).get("A")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "set MY_URL=secret",
        "SET \"my_url=secret\"",
        "setx MY_URL secret",
        "$env:MY_URL = 'secret'",
        "declare -x MY_URL=secret",
        "MY_URL: secret",
        "- MY_URL=secret"
      })
  void aSkippedLineIsReportedWhenItsVariableIsWanted(String line, @TempDir Path folder)
      throws IOException {
    Path file =
        Files.writeString(
            folder.resolve(".env"), "A=1\n" + line + "\n# A: 2\nexport A B\nunset A B\necho $A x");
    Variables variables = Variables.load(Map.of(), file);

    assertThat(variables.get("A")).contains("1");
    assertThatThrownBy(() -> variables.get("MY_URL"))
        .hasMessageContaining(".env, line 2 names MY_URL, but cannot be read")
        .hasMessageNotContaining("secret");
    assertThat(Variables.load(Map.of("MY_URL", "shell"), file).get("MY_URL")).contains("shell");
  }
}
