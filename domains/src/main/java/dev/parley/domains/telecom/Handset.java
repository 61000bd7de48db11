package dev.parley.domains.telecom;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parley.world.Table;
import org.jspecify.annotations.Nullable;

/** A device as the carrier knows it. */
record Handset(
    String deviceId,
    String deviceType,
    String model,
    @Nullable String imei,
    @JsonProperty("is_esim_capable") boolean esimCapable,
    boolean activated,
    @Nullable String activationDate,
    @Nullable String lastEsimTransferDate) {

  static final Table<Handset> TABLE = Table.of("devices", Handset.class, Handset::deviceId);

  Handset {
    activationDate = activationDate == null ? null : printed(activationDate);
    lastEsimTransferDate = lastEsimTransferDate == null ? null : printed(lastEsimTransferDate);
  }

  /** Python prints a date and time with a space between them. */
  static String printed(String dateTime) {
    return dateTime.replace('T', ' ');
  }
}
