package dev.parley.generator.domains.travel.trips;

import dev.parley.domains.travel.catalogue.BookingForm;
import dev.parley.domains.travel.rows.Product;
import dev.parley.domains.travel.rows.TravelRules;
import java.util.EnumSet;

/** The variant of a customer's goal: a plain booking, or one with a complication. */
public enum Variant {
  BOOK,
  /** Comes back to a list that was saved in an earlier conversation. */
  RESUME,
  /** Books only within a limit, which the price is above. */
  OVER_LIMIT,
  WITHIN_LIMIT,
  /** Books, and changes it later in the conversation. */
  THEN_CHANGE,
  /** Cancels an existing booking inside the window that has a fee. */
  CANCEL_LATE,
  /** The first choice is sold out. */
  SOLD_OUT,
  BROWSE,
  /** Alters the request on hearing the offer. */
  CORRECT,
  /** Lacks the licence or passport. */
  INELIGIBLE,
  /** Asks to cancel an order that has moved on. */
  TOO_LATE,
  CANCEL_EXISTING,
  /** Browses, and books it later in the conversation. */
  LATER,
  /** Cancels only if that is free, which it is not. */
  KEEP_IF_FEE,
  CANCEL_IF_FREE,
  /** Changes what was booked in an earlier conversation. */
  RETURN_TO_CHANGE,
  /** Backs out on hearing the offer. */
  WITHDRAW,
  CHANGE_EXISTING,
  THEN_CANCEL,
  /** Shares one budget with the goal before it. */
  BUDGET;

  /** Whether it can happen to a product in a task of one service. */
  boolean suits(Product product, TravelRules rules) {
    boolean changeable = !BookingForm.of(product).changes().isEmpty();
    return switch (this) {
      case BOOK, BROWSE, CORRECT, LATER, WITHDRAW, THEN_CANCEL, CANCEL_EXISTING -> true;
      case RESUME -> product != Product.FLIGHT;
      case OVER_LIMIT, WITHIN_LIMIT -> !product.isOrder();
      // Another date costs the same, so the terms of the booking would approve its change.
      case THEN_CHANGE, RETURN_TO_CHANGE ->
          changeable && product != Product.FLIGHT && product != Product.CRUISE;
      case CHANGE_EXISTING -> changeable;
      case CANCEL_LATE -> rules.lateFees().containsKey(product);
      case SOLD_OUT ->
          EnumSet.of(Product.STAY, Product.FLIGHT, Product.VEHICLE, Product.KAYAK, Product.TICKETS)
              .contains(product);
      case INELIGIBLE ->
          EnumSet.of(Product.BAR_TABLE, Product.VEHICLE, Product.CRUISE).contains(product);
      case TOO_LATE -> product.isOrder();
      case KEEP_IF_FEE, CANCEL_IF_FREE -> product == Product.STAY;
      case BUDGET -> false;
    };
  }

  /** Whether what the customer first wants differs from what they end with. */
  boolean changes() {
    return EnumSet.of(CORRECT, THEN_CHANGE, CHANGE_EXISTING, RETURN_TO_CHANGE).contains(this);
  }

  boolean cancels() {
    return EnumSet.of(THEN_CANCEL, CANCEL_EXISTING, CANCEL_LATE, CANCEL_IF_FREE).contains(this);
  }

  /** Whether the booking was made before this conversation. */
  boolean isAboutAnExistingBooking() {
    return (cancels() && this != THEN_CANCEL)
        || EnumSet.of(CHANGE_EXISTING, RETURN_TO_CHANGE, KEEP_IF_FEE, TOO_LATE).contains(this);
  }

  /** Whether the customer still has the booking when the conversation ends. */
  boolean endsBooked() {
    return !cancels() && !EnumSet.of(BROWSE, WITHDRAW, OVER_LIMIT, INELIGIBLE).contains(this);
  }

  boolean takesTwoRequests() {
    return EnumSet.of(CORRECT, WITHDRAW, LATER, THEN_CHANGE, THEN_CANCEL).contains(this);
  }
}
