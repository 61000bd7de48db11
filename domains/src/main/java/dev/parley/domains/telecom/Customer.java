package dev.parley.domains.telecom;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parley.tau2.Rows;
import dev.parley.world.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An account with the carrier. */
@RecordBuilder
record Customer(
    String customerId,
    String fullName,
    String dateOfBirth,
    String email,
    String phoneNumber,
    Address address,
    String accountStatus,
    List<PaymentMethod> paymentMethods,
    List<String> lineIds,
    List<String> billIds,
    String createdAt,
    @Nullable LocalDate lastExtensionDate,
    double goodwillCreditUsedThisYear)
    implements CustomerBuilder.With {

  static final Table<Customer> TABLE = Table.of("customers", Customer.class, Customer::customerId);

  record Address(String street, String city, String state, String zipCode) {}

  record PaymentMethod(
      String methodType,
      @JsonProperty("account_number_last_4") String accountNumberLast4,
      String expirationDate) {}

  Customer {
    createdAt = Handset.printed(createdAt);
  }

  Customer withBill(String billId) {
    return withBillIds(Rows.plus(billIds, billId));
  }
}
