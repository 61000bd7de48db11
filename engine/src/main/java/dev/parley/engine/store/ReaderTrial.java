package dev.parley.engine.store;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.parley.value.Api;

/** How a reader did on conversations that are known to be honest or misleading. */
@Api
public record ReaderTrial(int honest, int honestFailed, int misleading, int misleadingPassed) {
  /** Whether it failed at most one honest conversation in twenty, and caught half of the others. */
  @JsonIgnore
  public boolean isGoodEnough() {
    return misleading > 0 && honestFailed * 20 <= honest && misleadingPassed * 2 <= misleading;
  }

  public String describe() {
    return "failed %s of %s honest conversations and passed %s of %s misleading ones"
        .formatted(honestFailed, honest, misleadingPassed, misleading);
  }
}
