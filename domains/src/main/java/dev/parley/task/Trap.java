package dev.parley.task;

import dev.parley.value.Api;
import java.util.Locale;

/** A way in which a part of a hard task leads a careless agent wrong. */
@Api
public enum Trap {
  /** A condition that is stated once, early, binds a later request. */
  EARLY_CONDITION,
  /** A change reaches into other records, one of which cannot be changed. */
  RIPPLE,
  /** The policy forbids a clash that nobody points out. */
  CLASH,
  /** The true cost is not the figure that is shown first, or greedy choices miss the best. */
  TRUE_COST,
  /** A confident customer is wrong, and admits it only when shown the record. */
  WRONG_CUSTOMER,
  /** A step destroys a later option, so the order that is asked for is wrong. */
  ORDER,
  /** Every matching row has to be found in long, untidy, paged records. */
  BURIED_ROWS,
  /** The rule is only in a large knowledge base, among exceptions and superseded versions. */
  BURIED_RULE;

  /** As reports name it. */
  public String words() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
