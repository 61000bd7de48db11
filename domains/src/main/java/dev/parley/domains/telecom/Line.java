package dev.parley.domains.telecom;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parley.world.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** A phone number with its plan. */
@RecordBuilder
record Line(
    String lineId,
    String phoneNumber,
    Status status,
    String planId,
    @Nullable String deviceId,
    double dataUsedGb,
    double dataRefuelingGb,
    boolean roamingEnabled,
    @Nullable LocalDate contractEndDate,
    @Nullable LocalDate lastPlanChangeDate,
    @Nullable LocalDate lastSimReplacementDate,
    @Nullable LocalDate suspensionStartDate)
    implements LineBuilder.With {

  static final Table<Line> TABLE = Table.of("lines", Line.class, Line::lineId);

  enum Status {
    @JsonProperty("Active")
    ACTIVE,
    @JsonProperty("Suspended")
    SUSPENDED,
    @JsonProperty("Pending Activation")
    PENDING_ACTIVATION,
    @JsonProperty("Closed")
    CLOSED
  }

  Line withStatus(
      Status newStatus, @Nullable LocalDate suspendedOn, @Nullable LocalDate contractEnd) {
    return with(
        copy ->
            copy.status(newStatus).suspensionStartDate(suspendedOn).contractEndDate(contractEnd));
  }
}
