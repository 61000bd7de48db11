package dev.parley.engine.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;

class CsvWriterTest {
  private static String written(Object... cells) {
    StringWriter out = new StringWriter();
    new CsvWriter(out).row(Arrays.stream(cells));
    return out.toString();
  }

  @Test
  void marksTextThatLooksLikeAFormulaButLeavesNumbers() {
    assertThat(written("=1+1", "@a", "-2", -2, new BigDecimal("1E-7"), null, "a-b", "₹5, or 6"))
        .isEqualTo("'=1+1,'@a,'-2,-2,0.0000001,,a-b,\"₹5, or 6\"\n");
  }

  @Test
  void aCellFitsInASpreadsheet() {
    assertThat(written(";=".repeat(50_000)).length()).isLessThan(32_767);
    assertThat(written("😀".repeat(50_000)).length()).isLessThan(32_767);
  }

  @Property(seed = "6", tries = 500)
  void noCellIsAFormulaWhicheverDelimiterItIsReadWith(
      @ForAll
          @Chars({'=', '+', '-', '@', ';', ',', '"', ' ', '\t', '\r', '\n', 'a'})
          @StringLength(max = 8)
          String text)
      throws IOException {
    String line = written("x", text);

    assertThat(line.lines()).hasSize(1);
    List<String> cells =
        new ArrayList<>(CSVParser.parse(line, CSVFormat.RFC4180).getRecords().get(0).toList());
    assertThat(cells).hasSize(2);
    cells.addAll(List.of(line.replace("\"", "").split("[;\t]", -1)));
    assertThat(cells).noneMatch(cell -> cell.strip().matches("(?s)[=+@-].*"));
  }
}
