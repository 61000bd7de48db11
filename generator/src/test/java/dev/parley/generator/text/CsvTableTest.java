package dev.parley.generator.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parley.io.TextFiles;
import dev.parley.value.BadInputException;
import dev.parley.value.Money;
import java.nio.charset.StandardCharsets;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.LongRange;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTableTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,min_amount\nTea,1250.50\n",
        "\uFEFFname,min_amount\r\nTea,1250.50\r\n",
        "Name;Min Amount\nTea;1.250,50",
        "sep=;\nname;min_amount\nTea;1250,5",
        "Our \"shops\", 2026\n\nMIN-AMOUNT\tnote\tNAME\n\t\t\n1250.50\tx\t Tea \n\n",
        "name,min_amount,,\n\"Tea\",\"₹1,250.50\",,\nname,min_amount,,\n"
      })
  void readsAFileAsPeopleSaveIt(String text) {
    assertThat(read(text)).containsExactly("Tea 1250.50");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "name,amount/Tea,1|shops.csv: the header lacks min_amount",
        "name,min_amount/|shops.csv has no rows",
        "Title/name,min_amount//Tea,lots|shops.csv, line 4, column min_amount: \"lots\" is not a number",
        "name,min_amount/Tea,1/,2|line 3, column name: the cell is empty",
        "name;min_amount/Tea;1.250|line 2, column min_amount: \"1.250\" may be thousands or a fraction",
        "name,min_amount/Tea,1,250|line 2: there are more cells than headings",
        "name,min_amount/\"Tea,1|line 2: a quote is misplaced or never closed",
        "name,Name,min_amount/a,b,1|line 1: two columns are named name"
      })
  void namesTheLineAndTheCause(String lines, String message) {
    assertThatThrownBy(() -> read(lines.replace('/', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void readsUtf16AndRefusesToGuessAnotherEncoding() {
    assertThat(TextFiles.decode("f", "Café".getBytes(StandardCharsets.UTF_16))).isEqualTo("Café");
    assertThatThrownBy(
            () -> TextFiles.decode("f", "a\nCafé!".getBytes(StandardCharsets.ISO_8859_1)))
        .hasMessageStartingWith("f, line 2: this is not UTF-8");
  }

  @Property(seed = "3")
  void readsBackWhatASpreadsheetWrites(
      @ForAll @AlphaChars @Chars({',', ';', '"', '\n', ' '}) String inner,
      @ForAll @LongRange(max = 1_000_000_000) long paise,
      @ForAll boolean semicolons) {
    CSVFormat format = CSVFormat.EXCEL.builder().setDelimiter(semicolons ? ';' : ',').get();
    String name = "x" + inner + "x";
    Money amount = new Money(paise);
    String written = semicolons ? amount.toString().replace('.', ',') : amount.toString();

    assertThat(read(format.format("name", "min_amount") + "\r\n" + format.format(name, written)))
        .containsExactly(name + " " + amount);
  }

  private static List<String> read(String saved) {
    return CsvTable.parse(
            "shops.csv",
            TextFiles.decode("shops.csv", saved.getBytes(UTF_8)),
            List.of("name", "min_amount"))
        .stream()
        .map(row -> row.text("name") + " " + row.money("min_amount"))
        .toList();
  }
}
