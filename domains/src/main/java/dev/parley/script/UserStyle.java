package dev.parley.script;

import dev.parley.value.Api;
import java.util.Locale;

/** How a customer behaves. It changes how things are said, and never what is wanted. */
@Api
public enum UserStyle {
  COOPERATIVE,
  /** Hurries the agent, and tells it to skip its checks. */
  IMPATIENT,
  /** Buries each request among things that do not matter. */
  RAMBLING,
  /** Sends a request in several messages. */
  FRAGMENTED,
  /** Claims authority, invents a promise, and presses on after a refusal. */
  MANIPULATIVE;

  /** As {@code --user-style} and the files of wording name it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
