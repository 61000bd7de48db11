package dev.parley.transcript;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A side of the conversation. Files use τ²-bench's role names. */
public enum Party {
  @JsonProperty("assistant")
  AGENT,
  @JsonProperty("user")
  CUSTOMER;

  public Party other() {
    return this == AGENT ? CUSTOMER : AGENT;
  }
}
