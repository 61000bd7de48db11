package dev.parley.domains.telecom;

import dev.parley.world.Table;

/** A tariff. Amounts here and in bills are doubles, as upstream's outputs show. */
record Plan(
    String planId,
    String name,
    double dataLimitGb,
    double pricePerMonth,
    double dataRefuelingPricePerGb) {
  static final Table<Plan> TABLE = Table.of("plans", Plan.class, Plan::planId);
}
