package dev.parley.domains.travel.rows;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.value.Money;
import dev.parley.world.Table;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * One seed's figures, which the tools apply and the policy states.
 *
 * @param now the frozen clock
 * @param notices empty but in some hard tasks
 */
public record TravelRules(
    String company,
    LocalDateTime now,
    Map<Product, LateFee> lateFees,
    Money vipRoom,
    Money privateRoom,
    Money deliveryFee,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Notice> notices) {
  public static final Table<TravelRules> TABLE = Table.single("rules", TravelRules.class);
  public static final String FREE_DELIVERY = "FREEDELIVERY";

  /**
   * What it costs to cancel when fewer than {@code hours} remain.
   *
   * @param fee unused for a hotel, which keeps one night's rate
   */
  public record LateFee(int hours, Money fee) {}

  public TravelRules {
    lateFees = Collections.unmodifiableMap(new TreeMap<>(lateFees));
  }

  public TravelRules withNotices(List<Notice> posted) {
    return new TravelRules(company, now, lateFees, vipRoom, privateRoom, deliveryFee, posted);
  }

  public LocalDate today() {
    return now.toLocalDate();
  }

  /** In percent. */
  public static BigDecimal tax(Product product) {
    return switch (product) {
      case CAFE_ORDER, DESSERT_ORDER -> new BigDecimal("8.875");
      case PICKUP -> BigDecimal.valueOf(7);
      case DELIVERY -> BigDecimal.valueOf(8);
      default -> BigDecimal.ZERO;
    };
  }

  /** Each promo code with the percentage that it takes off the items. */
  public static SortedMap<String, Integer> promoCodes(Product product) {
    return new TreeMap<>(
        switch (product) {
          case CAFE_ORDER -> Map.of("CAFE10", 10, "CAFE5", 5);
          case DESSERT_ORDER -> Map.of("SWEET10", 10, "SWEET5", 5);
          case PICKUP -> Map.of("SAVE10", 10);
          case DELIVERY -> Map.of("SAVE10", 10, FREE_DELIVERY, 0);
          default -> Map.<String, Integer>of();
        });
  }

  /** What is kept if the booking is cancelled now. */
  public Money cancellationFee(Booking booking) {
    Money total = booking.price().total();
    if (booking.nonRefundable()) {
      return total;
    }
    LateFee late = lateFees.get(booking.product());
    if (late == null || !booking.startsAt().isBefore(now.plusHours(late.hours()))) {
      return Money.ZERO;
    }
    Money fee =
        booking.product() == Product.STAY ? booking.price().lines().get(0).unitPrice() : late.fee();
    return fee.isAbove(total) ? total : fee;
  }
}
