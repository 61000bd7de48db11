package dev.parley.engine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.util.UUID;
import java.util.stream.Collectors;

/** Hears every command that a Redis on loopback is sent, even what it later deletes or expires. */
final class RedisMonitor implements AutoCloseable {
  private final int port;
  private final String password;
  private final Socket socket;
  private final BufferedReader heard;

  RedisMonitor(int port, String password) throws IOException {
    this.port = port;
    this.password = password;
    socket = send("MONITOR");
    heard = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    assertThat(heard.lines().limit(2)).containsExactly("+OK", "+OK");
  }

  /** Those since the last call, one a line. */
  String commands() throws IOException {
    String mark = UUID.randomUUID().toString();
    try (Socket marker = send("ECHO " + mark)) {
      marker.shutdownOutput();
      return heard
          .lines()
          .takeWhile(line -> !line.contains(mark))
          .collect(Collectors.joining("\n"));
    }
  }

  private Socket send(String command) throws IOException {
    Socket opened = new Socket(InetAddress.getLoopbackAddress(), port);
    opened
        .getOutputStream()
        .write(("AUTH " + password + "\r\n" + command + "\r\n").getBytes(UTF_8));
    return opened;
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
