package dev.parley.domains.travel.rows;

import java.math.BigDecimal;

/** Distances on the Earth. */
public final class Miles {
  private static final double EARTH_RADIUS = 3958.7613;

  private Miles() {}

  /** By the haversine formula, to two decimal places. */
  public static BigDecimal between(
      double fromLatitude, double fromLongitude, double toLatitude, double toLongitude) {
    double north = StrictMath.sin(StrictMath.toRadians(toLatitude - fromLatitude) / 2);
    double east = StrictMath.sin(StrictMath.toRadians(toLongitude - fromLongitude) / 2);
    double squared =
        north * north
            + StrictMath.cos(StrictMath.toRadians(fromLatitude))
                * StrictMath.cos(StrictMath.toRadians(toLatitude))
                * east
                * east;
    double miles = 2 * EARTH_RADIUS * StrictMath.asin(StrictMath.sqrt(Math.min(1, squared)));
    return BigDecimal.valueOf(Math.round(miles * 100), 2);
  }
}
