package dev.parley.domains.retail;

import dev.parley.tau2.Rows;
import dev.parley.world.Table;
import dev.parley.world.View;
import java.util.Map;

/**
 * A kind of thing that the shop sells.
 *
 * @param variants by item id
 */
public record Product(String name, String productId, Map<String, Variant> variants) {
  public static final Table<Product> TABLE =
      Table.of("products", Product.class, Product::productId);

  /** The product with one choice of options. */
  public record Variant(
      String itemId, Map<String, String> options, boolean available, double price) {
    public Variant {
      options = Rows.ordered(options);
    }
  }

  public Product {
    variants = Rows.ordered(variants);
  }

  static Product named(View db, String id) {
    return Rows.named(db, TABLE, id, "Product not found");
  }
}
