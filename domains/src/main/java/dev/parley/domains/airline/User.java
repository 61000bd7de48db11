package dev.parley.domains.airline;

import dev.parley.tau2.Rows;
import dev.parley.world.Table;
import dev.parley.world.View;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A customer of the airline.
 *
 * @param membership gold, silver or regular
 * @param reservations their ids
 */
@RecordBuilder
public record User(
    String userId,
    Name name,
    Address address,
    String email,
    String dob,
    Map<String, PaymentMethod> paymentMethods,
    List<Passenger> savedPassengers,
    String membership,
    List<String> reservations)
    implements UserBuilder.With {

  public static final Table<User> TABLE = Table.of("users", User.class, User::userId);

  /** A person's name. */
  public record Name(String firstName, String lastName) {}

  /** A postal address. */
  public record Address(
      String address1,
      @Nullable String address2,
      String city,
      String country,
      String state,
      String zip) {}

  public User {
    paymentMethods = Rows.ordered(paymentMethods);
  }

  /** With this method added, or in place of the one with its id. */
  public User with(PaymentMethod method) {
    return withPaymentMethods(Rows.with(paymentMethods, method.id(), method));
  }

  User without(PaymentMethod method) {
    Map<String, PaymentMethod> left = new LinkedHashMap<>(paymentMethods);
    left.remove(method.id());
    return withPaymentMethods(left);
  }

  static User named(View db, String id) {
    return Rows.named(db, TABLE, id, "User " + id + " not found");
  }
}
