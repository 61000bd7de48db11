package dev.parley.engine.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;

/** The viewer's addresses. They name runs, tasks and trials, so they outlive the server. */
public final class Links {
  private Links() {}

  static String run(String name) {
    return "/runs/" + encoded(name);
  }

  static String conversations(String run) {
    return run(run) + "/conversations";
  }

  static String choice(String name) {
    return "/choices/" + encoded(name);
  }

  static String comparison(String a, String b) {
    return with(with("/compare", "a", a), "b", b);
  }

  public static String conversation(String run, String task, int trial) {
    return run(run) + "/tasks/" + encoded(task) + "/trials/" + trial;
  }

  /** The address with one more parameter, unless its value is empty. */
  static String with(String address, String name, String value) {
    return value.isEmpty()
        ? address
        : address + (address.contains("?") ? "&" : "?") + name + "=" + encoded(value);
  }

  private static String encoded(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }
}
