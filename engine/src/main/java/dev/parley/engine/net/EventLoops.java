package dev.parley.engine.net;

import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import java.util.concurrent.TimeUnit;

/** Makes Vert.x instances with one event loop each, so that what lives on one needs no locks. */
public final class EventLoops {
  private EventLoops() {}

  public static Vertx single() {
    return Vertx.vertx(options());
  }

  public static VertxOptions options() {
    return new VertxOptions()
        .setEventLoopPoolSize(1)
        // A loaded machine is no reason to print a stack trace.
        .setBlockedThreadCheckInterval(TimeUnit.DAYS.toMillis(365))
        .setUseDaemonThread(true)
        .setFileSystemOptions(
            new FileSystemOptions()
                .setClassPathResolvingEnabled(false)
                .setFileCachingEnabled(false));
  }
}
