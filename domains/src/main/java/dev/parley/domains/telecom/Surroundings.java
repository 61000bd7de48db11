package dev.parley.domains.telecom;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parley.tau2.Rows;
import dev.parley.world.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the phone cannot change: where it is, and what the carrier says about its line. */
@RecordBuilder
record Surroundings(
    @Nullable String name,
    @Nullable String phoneNumber,
    @JsonProperty("is_abroad") boolean abroad,
    boolean roamingAllowed,
    Map<Device.Technology, Device.Signal> signalStrength,
    boolean mobileDataUsageExceeded,
    boolean lineActive,
    @Nullable PaymentRequest paymentRequest)
    implements SurroundingsBuilder.With {

  static final Table<Surroundings> TABLE = Table.single("surroundings", Surroundings.class);

  record PaymentRequest(String billId, double amountDue, boolean paid) {}

  Surroundings {
    signalStrength = Rows.ordered(signalStrength);
  }

  Device.Signal signalOn(Device.Technology technology) {
    return signalStrength.getOrDefault(technology, Device.Signal.NONE);
  }
}
