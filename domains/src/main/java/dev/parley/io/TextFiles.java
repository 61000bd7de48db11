package dev.parley.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.value.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/** Reads text as editors and spreadsheets save it: with a byte-order mark, in UTF-16, with CRLF. */
public final class TextFiles {
  /** The largest table, template or other text file that is read whole. */
  public static final int MAX_BYTES = 64 << 20;

  private TextFiles() {}

  public static String read(Path file) {
    return decode(file.toString(), bytes(file, MAX_BYTES));
  }

  /** The file's content, or an error if there is more of it than {@code limit}. */
  public static byte[] bytes(Path file, int limit) {
    try (InputStream in = Files.newInputStream(file)) {
      if (Files.size(file) <= limit) {
        byte[] bytes = in.readNBytes(limit + 1);
        if (bytes.length <= limit) {
          return bytes;
        }
      }
      throw new BadInputException(file + " is over the limit of " + (limit >> 20) + " MiB.");
    } catch (NoSuchFileException e) {
      throw new BadInputException(file + " does not exist.", e);
    } catch (AccessDeniedException e) {
      throw new BadInputException(file + " cannot be read: permission denied.", e);
    } catch (IOException e) {
      throw new BadInputException(file + " cannot be read: " + e.getMessage() + ".", e);
    }
  }

  /** The text with LF line endings and no byte-order mark. */
  public static String decode(String source, byte[] bytes) {
    CharBuffer text = CharBuffer.allocate(bytes.length);
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setByteArray(bytes)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      CharsetDecoder decoder = Charsets.toCharset(in.getBOMCharsetName(), UTF_8).newDecoder();
      if (decoder.decode(ByteBuffer.wrap(in.readAllBytes()), text, true).isError()) {
        long line = text.flip().chars().filter(c -> c == '\n').count() + 1;
        throw new BadInputException(
            source + ", line " + line + ": this is not UTF-8. Save the file as UTF-8.");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String decoded = text.flip().toString();
    if (decoded.contains("\0")) {
      throw new BadInputException(source + " is not a text file. Save it as UTF-8 text.");
    }
    return decoded.replace("\r\n", "\n").replace('\r', '\n');
  }
}
