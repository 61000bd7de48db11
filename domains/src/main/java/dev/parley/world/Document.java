package dev.parley.world;

/**
 * A Markdown article of a knowledge base. A dataset stores it as {@code kb/<name>.md}.
 *
 * @param name the file's name without its ending
 */
public record Document(String name, String markdown) {
  public static final Table<Document> TABLE = Table.of("kb", Document.class, Document::name);
}
