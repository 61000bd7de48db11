package dev.parley.domains.retail;

import dev.parley.tau2.Rows;
import dev.parley.tool.ToolError;
import dev.parley.world.Table;
import dev.parley.world.View;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A customer of the shop.
 *
 * @param orders their ids
 */
@RecordBuilder
public record User(
    String userId,
    Name name,
    Address address,
    String email,
    Map<String, PaymentMethod> paymentMethods,
    List<String> orders)
    implements UserBuilder.With {

  public static final Table<User> TABLE = Table.of("users", User.class, User::userId);

  /** A person's name. */
  public record Name(String firstName, String lastName) {}

  public User {
    paymentMethods = Rows.ordered(paymentMethods);
  }

  /** With this method added, or in place of the one with its id. */
  public User with(PaymentMethod method) {
    return withPaymentMethods(Rows.with(paymentMethods, method.id(), method));
  }

  PaymentMethod method(String id) {
    return Optional.ofNullable(paymentMethods.get(id))
        .orElseThrow(() -> new ToolError("Payment method not found"));
  }

  static User named(View db, String id) {
    return Rows.named(db, TABLE, id, "User not found");
  }
}
