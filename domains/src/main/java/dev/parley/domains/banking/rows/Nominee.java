package dev.parley.domains.banking.rows;

import dev.parley.tool.Doc;
import dev.parley.value.Loose;

/** Who receives a holding if its owner dies. */
public record Nominee(
    @Doc("The nominee's full name.") @Loose String name,
    @Doc("What the nominee is to the customer.") Relationship relationship) {

  /** What a nominee is to the customer. */
  public enum Relationship {
    SPOUSE,
    SON,
    DAUGHTER,
    FATHER,
    MOTHER,
    BROTHER,
    SISTER,
    OTHER
  }
}
