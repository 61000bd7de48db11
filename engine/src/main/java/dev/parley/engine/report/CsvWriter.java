package dev.parley.engine.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/**
 * Writes CSV in UTF-8 that a spreadsheet can open safely. Text that it would take for a formula
 * gets an apostrophe before it.
 */
public final class CsvWriter {
  /** A time in UTC, as a spreadsheet reads one. */
  public static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** Half of what Excel holds in a cell, where a character can count as two. */
  private static final int MAX_CELL = 16_000;

  private static final CSVFormat FORMAT =
      CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();

  /** A spreadsheet set for another locale starts a new cell at each semicolon, quoted or not. */
  private static final Pattern FORMULA =
      Pattern.compile("(^|;)(?=[\\s\\p{Z}\\p{Cf}\"]*+[=+\\-@＝＋－＠])");

  private final Writer out;

  public CsvWriter(Writer out) {
    this.out = out;
  }

  /** Begins with a byte-order mark, without which Excel reads UTF-8 as the local code page. */
  public static CsvWriter forSpreadsheet(OutputStream out) throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    text.write('\uFEFF');
    return new CsvWriter(text);
  }

  public void flush() throws IOException {
    out.flush();
  }

  /** Strings are text; numbers, flags and times are written as they are; null is an empty cell. */
  public void row(Stream<? extends @Nullable Object> cells) {
    try {
      FORMAT.printRecord(out, cells.map(CsvWriter::cell).toArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String cell(@Nullable Object value) {
    if (value instanceof String text) {
      return FORMULA.matcher(Formats.line(Formats.shortened(text, MAX_CELL))).replaceAll("$1'");
    }
    if (value instanceof BigDecimal number) {
      return number.toPlainString();
    }
    return value == null ? "" : value.toString();
  }
}
