package dev.parley.generator.dataset;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.parley.value.BadInputException;
import dev.parley.value.Json;
import dev.parley.value.JsonInput;
import dev.parley.world.Schema;
import dev.parley.world.Table;
import dev.parley.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** {@code db.json}, streamed. It has a row on each line, so that it can be searched and diffed. */
final class DatabaseFile {
  private DatabaseFile() {}

  static byte[] write(Schema schema, World world) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(1 << 20);
    ObjectWriter writer =
        Json.MAPPER.writer().without(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);
    try (JsonGenerator out =
        Json.MAPPER.createGenerator(bytes).setPrettyPrinter(new RowPerLine())) {
      out.writeStartObject();
      for (Table<?> table : schema.tables()) {
        write(out, writer, table, world);
      }
      out.writeEndObject();
      out.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static <R extends Record> void write(
      JsonGenerator out, ObjectWriter writer, Table<R> table, World world) throws IOException {
    if (table.single()) {
      for (R row : world.all(table)) {
        out.writeFieldName(table.name());
        writer.writeValue(out, row);
      }
      return;
    }
    out.writeObjectFieldStart(table.name());
    for (R row : world.all(table)) {
      out.writeFieldName(table.keyOf(row));
      writer.writeValue(out, row);
    }
    out.writeEndObject();
  }

  static void read(String source, byte[] json, Schema schema, World.Builder world) {
    try (JsonParser in = JsonInput.MAPPER.createParser(json)) {
      expectObject(source, in, in.nextToken());
      while (in.nextToken() == JsonToken.FIELD_NAME) {
        Table<?> table = schema.table(source, in.currentName());
        ObjectReader rows = JsonInput.MAPPER.readerFor(table.type());
        expectObject(source, in, in.nextToken());
        if (table.single()) {
          add(source, in, rows, table, "", world);
          continue;
        }
        while (in.nextToken() == JsonToken.FIELD_NAME) {
          String id = in.currentName();
          expectObject(source, in, in.nextToken());
          add(source, in, rows, table, id, world);
        }
      }
      if (in.nextToken() != null) {
        throw error(source, in, "there is more text after the end of the JSON");
      }
    } catch (IOException e) {
      throw JsonInput.explain(source, e);
    }
  }

  private static <R extends Record> void add(
      String source,
      JsonParser in,
      ObjectReader rows,
      Table<R> table,
      String id,
      World.Builder world)
      throws IOException {
    R row = rows.readValue(in);
    if (!table.keyOf(row).equals(id)) {
      throw error(source, in, "the row under " + id + " has the id " + table.keyOf(row));
    }
    try {
      world.add(table, row);
    } catch (IllegalArgumentException e) {
      throw error(source, in, String.valueOf(e.getMessage()));
    }
  }

  private static void expectObject(String source, JsonParser in, @Nullable JsonToken token) {
    if (token != JsonToken.START_OBJECT) {
      throw error(source, in, "expected an object");
    }
  }

  private static BadInputException error(String source, JsonParser in, String cause) {
    return new BadInputException(
        source + ", line " + in.currentLocation().getLineNr() + ": " + cause + ".");
  }

  private static final class RowPerLine extends MinimalPrettyPrinter {
    RowPerLine() {
      super("");
    }

    @Override
    public void beforeObjectEntries(JsonGenerator out) throws IOException {
      if (out.getOutputContext().getNestingDepth() <= 2) {
        out.writeRaw('\n');
      }
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
      super.writeObjectEntrySeparator(out);
      beforeObjectEntries(out);
    }
  }
}
