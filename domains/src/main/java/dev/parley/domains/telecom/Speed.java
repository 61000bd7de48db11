package dev.parley.domains.telecom;

import dev.parley.tau2.Python;

/** The outcome of a speed test. */
record Speed(double mbps, String rating, String advice) {
  static final Speed NO_CONNECTION = new Speed(0, "No Connection", "");
  static final String EXCELLENT = "Excellent";

  static Speed of(double mbps) {
    if (mbps < 1) {
      return new Speed(
          mbps, "Very Poor", "Connection is very slow. Basic web browsing might be difficult.");
    }
    if (mbps < 5) {
      return new Speed(
          mbps, "Poor", "Connection is slow. Web browsing may be sluggish, streaming difficult.");
    }
    if (mbps < 25) {
      return new Speed(
          mbps,
          "Fair",
          "Connection is okay for web browsing and some standard definition streaming.");
    }
    if (mbps < 100) {
      return new Speed(
          mbps, "Good", "Connection is good for most activities, including HD streaming.");
    }
    return new Speed(mbps, EXCELLENT, "Connection is very fast.");
  }

  String report() {
    return equals(NO_CONNECTION)
        ? "Speed test failed: No Connection."
        : "Speed Test Result: " + Python.twoDecimals(mbps) + " Mbps (" + rating + "). " + advice;
  }
}
