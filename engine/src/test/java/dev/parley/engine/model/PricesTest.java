package dev.parley.engine.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.value.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PricesTest {
  private static final Usage USAGE = new Usage(1000, 600, 100, 50, 20);

  @TempDir Path folder;

  private Prices read(String text) throws IOException {
    return Prices.read(Files.writeString(folder.resolve("prices"), Rig.quoted(text)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "model,input,output,cached,cache_write\nsmall,2,8,0.5,2.5\n",
        "\uFEFFOur prices\r\n\r\nModel;Cache write;Cache read;Output;Input\r\nSmall;2,5;0,5;$8;2\r\n",
        """
        {'picture':{'output_cost_per_image':0.04},'auto':{'input_cost_per_token':-1},
         'small':{'input_cost_per_token':2e-6,'output_cost_per_token':8e-6,
                  'cache_read_input_token_cost':5e-7,'cache_creation_input_token_cost':2.5e-6}}
        """
      })
  void eachKindOfTokenHasItsPrice(String file) throws IOException {
    Prices prices = read(file);

    assertThat(prices.cost("openrouter/acme/small", USAGE).orElseThrow())
        .isEqualByComparingTo("0.00155");
    assertThat(prices.cost("picture", USAGE)).isEmpty();
  }

  @Test
  void theWholeNameWinsAndCachedTokensCostAsInputUnlessPriced() throws IOException {
    Prices prices = read("model,input,output\nsmall,9,9\nazure/small,1,2\n");

    assertThat(prices.cost("azure/small", USAGE).orElseThrow()).isEqualByComparingTo("0.0011");
  }

  @Test
  void aReplyIsPricedFromTheTableWhenTheProviderGivesNoCost() throws IOException {
    try (Rig rig = new Rig()) {
      rig.options = rig.options.withPrices(read("model,input,output\nsmall,1,2\n"));
      rig.model("openai/small")
          .then(
              "{'choices':[{'message':{'content':'Hi'}}],'usage':{'prompt_tokens':10,'completion_tokens':5}}");

      assertThat(rig.send().cost()).isEqualByComparingTo("0.00002");
      assertThat(rig.then(Rig.says("Hi")).send().cost()).isNull();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "model,input~a,1|lacks output",
        "model,input,output~a,-1,2|line 2, column input",
        "model,input,output~a,1,2~A,1,3|line 3, column model",
        "{'a':{'input_cost_per_token':'low'}}|at a.input_cost_per_token",
        "{'a':{}}|no model has both"
      })
  void aBadTableNamesThePlace(String file, String cause) {
    assertThatThrownBy(() -> read(file.replace('~', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }
}
