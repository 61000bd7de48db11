package dev.parley.transcript;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parley.value.Api;

/** A side of the conversation. Files use τ²-bench's role names. */
@Api
public enum Party {
  @JsonProperty("assistant")
  AGENT,
  @JsonProperty("user")
  CUSTOMER;

  public Party other() {
    return this == AGENT ? CUSTOMER : AGENT;
  }
}
