package dev.parley.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkNamesTheEncodingAndEveryLineEndsInLf(String encoding) {
    byte[] saved = "\uFEFFCafé\r\n₹5\r😀\n".getBytes(Charset.forName(encoding));

    assertThat(TextFiles.decode("f", saved)).isEqualTo("Café\n₹5\n😀\n");
  }

  @Test
  void anEmptyFileIsEmptyText() {
    assertThat(TextFiles.decode("f", new byte[0])).isEmpty();
  }

  @Test
  void anotherEncodingIsRefusedAtItsFirstBadLine() {
    assertThatThrownBy(() -> TextFiles.decode("menu.csv", "a\nCafé!".getBytes(ISO_8859_1)))
        .hasMessage("menu.csv, line 2: this is not UTF-8. Save the file as UTF-8.");
  }

  @Test
  void utf16WithoutAMarkIsRefusedAndNotMisread() {
    assertThatThrownBy(() -> TextFiles.decode("menu.csv", "tea".getBytes(UTF_16LE)))
        .hasMessageStartingWith("menu.csv is not a text file");
  }
}
