package dev.parley.engine.actor;

import dev.parley.engine.benchmark.Futures;
import dev.parley.transcript.Party;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.eventbus.DeliveryOptions;
import io.vertx.core.eventbus.EventBus;
import io.vertx.core.eventbus.MessageCodec;
import io.vertx.core.eventbus.MessageConsumerOptions;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A lane's event bus, with a type for each address. Sends are one-way, because a model may think
 * for longer than any time-out that a request would have.
 */
final class LaneBus {
  /** Where signals of one type go. */
  record Address<T extends Signal>(String name, Class<T> type) {}

  static final Address<Signal.Report> CONDUCTOR = new Address<>("conductor", Signal.Report.class);
  static final Address<Signal.Work> ENVIRONMENT = new Address<>("environment", Signal.Work.class);
  static final Address<Signal.Grade> JUDGE = new Address<>("judge", Signal.Grade.class);
  private static final Address<Signal.PlayerCommand> AGENT =
      new Address<>("agent", Signal.PlayerCommand.class);
  private static final Address<Signal.PlayerCommand> CUSTOMER =
      new Address<>("customer", Signal.PlayerCommand.class);

  private final EventBus events;
  private final DeliveryOptions options;
  private volatile boolean cut;

  LaneBus(EventBus events) {
    PassThrough codec = new PassThrough();
    this.events = events.registerCodec(codec);
    this.options = new DeliveryOptions().setCodecName(codec.name()).setLocalOnly(true);
  }

  static Address<Signal.PlayerCommand> of(Party party) {
    return party == Party.AGENT ? AGENT : CUSTOMER;
  }

  <T extends Signal> void send(Address<T> to, T signal) {
    if (!cut) {
      events.send(to.name(), signal, options);
    }
  }

  /** Drops every signal from now on, as those who listen are about to go. */
  void cut() {
    cut = true;
  }

  <T extends Signal> Future<Void> listen(Address<T> at, Consumer<T> handler) {
    // Admission bounds what is in flight, so nothing need ever be discarded.
    MessageConsumerOptions unbounded =
        new MessageConsumerOptions()
            .setAddress(at.name())
            .setLocalOnly(true)
            .setMaxBufferedMessages(Integer.MAX_VALUE);
    return events
        .consumer(unbounded, message -> handler.accept(at.type().cast(message.body())))
        .completion();
  }

  /** Tells the conductor what came of some work. A thrown exception is an answer too. */
  void report(int id, Supplier<Future<Signal.Report>> work) {
    Future.succeededFuture()
        .compose(nothing -> work.get())
        .onComplete(
            report -> send(CONDUCTOR, report),
            cause -> send(CONDUCTOR, new Signal.Failed(id, Futures.cause(cause))));
  }

  /** Signals are immutable and never leave the process, so they are not copied. */
  private static final class PassThrough implements MessageCodec<Signal, Signal> {
    @Override
    public Signal transform(Signal signal) {
      return signal;
    }

    @Override
    public void encodeToWire(Buffer buffer, Signal signal) {
      throw new UnsupportedOperationException("Signals are local");
    }

    @Override
    public Signal decodeFromWire(int position, Buffer buffer) {
      throw new UnsupportedOperationException("Signals are local");
    }

    @Override
    public String name() {
      return "signal";
    }

    @Override
    public byte systemCodecID() {
      return -1;
    }
  }
}
