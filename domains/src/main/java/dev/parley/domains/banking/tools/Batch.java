package dev.parley.domains.banking.tools;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.function.Function;

/** The records that a list of ids found. A bad id does not fail the others. */
public record Batch<R>(
    List<R> results, @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Unknown> errors) {
  /** An id that found nothing. */
  public record Unknown(String id, String errorMessage) {}

  /** The result of a batch of one. */
  public R only() {
    return results.get(0);
  }

  <T> Batch<T> map(Function<R, T> view) {
    return new Batch<>(results.stream().map(view).toList(), errors);
  }
}
