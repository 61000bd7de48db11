package com.example.gym;

import dev.parley.value.Money;
import dev.parley.value.Unscored;
import dev.parley.world.Table;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The gym's data. Each kind of row is a record, with the table that holds it. */
public final class Rows {
  private Rows() {}

  /** The figures that the tools, the policy and the expected answers all read. */
  public record Rules(LocalDate today, int freeDays, Money lateFee) {
    static final Table<Rules> TABLE = Table.single("rules", Rules.class);

    Money feeToCancel(GymClass booked) {
      return booked.date().isBefore(today.plusDays(freeDays)) ? lateFee : Money.ZERO;
    }
  }

  /** Who is signed in. Each task sets it. */
  public record Member(String memberId, String name) {
    static final Table<Member> SIGNED_IN = Table.single("member", Member.class);
  }

  public record GymClass(String classId, String name, LocalDate date, Money price) {
    static final Table<GymClass> TABLE = Table.of("classes", GymClass.class, GymClass::classId);
  }

  public record Booking(
      String bookingId,
      String memberId,
      String classId,
      boolean cancelled,
      @Unscored @Nullable String note) {
    static final Table<Booking> TABLE = Table.of("bookings", Booking.class, Booking::bookingId);

    /** The id comes from what is booked, so every route to it leaves the same row. */
    static Booking of(Member member, GymClass wanted) {
      return new Booking(
          member.memberId() + "-" + wanted.classId(),
          member.memberId(),
          wanted.classId(),
          false,
          null);
    }
  }
}
