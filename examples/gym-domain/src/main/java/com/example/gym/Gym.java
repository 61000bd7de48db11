package com.example.gym;

import com.example.gym.Rows.Booking;
import com.example.gym.Rows.GymClass;
import com.example.gym.Rows.Member;
import com.example.gym.Rows.Rules;
import dev.parley.domain.Domain;
import dev.parley.task.Task;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.tool.ToolError;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.Party;
import dev.parley.value.Loose;
import dev.parley.value.Money;
import dev.parley.value.Unscored;
import dev.parley.world.Schema;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The gym's tools. They enforce what a back end would, and leave the policy to the agent. */
final class Gym implements Domain {
  static final String NAME = "gym";

  record Find(@Doc("The kind of class, such as Yoga.") @Loose String name) {}

  record Mine() {}

  record Book(@Doc("From find_classes.") String classId) {}

  record Cancel(
      @Doc("From list_bookings.") String bookingId,
      @Doc("Why, in a few words, if the member says.") @Unscored @Nullable String note) {}

  public record Listed(String bookingId, GymClass booked, Money feeToCancel) {}

  static final Tool<Find, List<GymClass>> FIND =
      Tool.read("find_classes", "Lists the coming classes of one kind.", Find.class, Gym::find);
  static final Tool<Mine, List<Listed>> LIST =
      Tool.read(
          "list_bookings",
          "Lists the member's bookings, with today's fee to cancel each.",
          Mine.class,
          Gym::list);
  static final Tool<Book, Booking> BOOK =
      Tool.write("book_class", "Books the member into a class.", Book.class, Gym::book);
  static final Tool<Cancel, Booking> CANCEL =
      Tool.write(
          "cancel_booking", "Cancels a booking, and charges any fee.", Cancel.class, Gym::cancel);

  private static final Toolbox TOOLS = new Toolbox(List.of(FIND, LIST, BOOK, CANCEL));

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Schema schema() {
    return Schema.of(Rules.TABLE, Member.SIGNED_IN, GymClass.TABLE, Booking.TABLE);
  }

  @Override
  public Toolbox tools(Task task, Party party) {
    return party == Party.AGENT ? TOOLS : Toolbox.EMPTY;
  }

  @Override
  public String customerContext(View db) {
    return "Signed in: " + db.get(Member.SIGNED_IN).name() + ".";
  }

  private static List<GymClass> find(View db, Find args) {
    return db.all(GymClass.TABLE).stream()
        .filter(one -> one.name().equalsIgnoreCase(args.name().strip()))
        .toList();
  }

  private static List<Listed> list(View db, Mine unused) {
    return db.all(Booking.TABLE).stream()
        .filter(booking -> isOpen(db, booking))
        .map(
            booking -> {
              GymClass booked = db.get(GymClass.TABLE, booking.classId());
              return new Listed(
                  booking.bookingId(), booked, db.get(Rules.TABLE).feeToCancel(booked));
            })
        .toList();
  }

  private static Booking book(Transaction db, Book args) {
    GymClass wanted =
        db.find(GymClass.TABLE, args.classId())
            .orElseThrow(() -> new ToolError("There is no class " + args.classId() + "."));
    Booking booking = Booking.of(db.get(Member.SIGNED_IN), wanted);
    if (db.find(Booking.TABLE, booking.bookingId()).filter(one -> isOpen(db, one)).isPresent()) {
      throw new ToolError("The member is already booked into that class.");
    }
    return db.put(Booking.TABLE, booking);
  }

  private static Booking cancel(Transaction db, Cancel args) {
    Booking booking =
        db.find(Booking.TABLE, args.bookingId())
            .filter(one -> isOpen(db, one))
            .orElseThrow(
                () -> new ToolError("The member has no booking " + args.bookingId() + "."));
    return db.put(
        Booking.TABLE,
        new Booking(booking.bookingId(), booking.memberId(), booking.classId(), true, args.note()));
  }

  private static boolean isOpen(View db, Booking booking) {
    return !booking.cancelled() && booking.memberId().equals(db.get(Member.SIGNED_IN).memberId());
  }
}
