package dev.parley.engine.net;

import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a request that reached us under a name which is not ours. Any web site can point its own
 * name at this machine, and would then be allowed to read the pages.
 */
public final class HostCheck {
  private static final Pattern HEADER =
      Pattern.compile("(\\[[0-9a-f:.]+]|[a-z0-9._-]+)(:[0-9]{1,5})?");
  private static final Pattern NUMERIC = Pattern.compile("\\[.*|[0-9]{1,3}(\\.[0-9]{1,3}){3}");

  private static final List<String> LOCAL = List.of("localhost", "127.0.0.1", "[::1]");

  private final Set<String> names = new HashSet<>(LOCAL);
  private final boolean anyAddress;

  /** {@code anyAddress} admits numeric addresses, for a server that listens on all of them. */
  public HostCheck(List<String> ownNames, boolean anyAddress) {
    ownNames.forEach(name -> names.add(name.toLowerCase(Locale.ROOT)));
    this.anyAddress = anyAddress;
  }

  /** Whether a page at this origin is the server's own, or is at a name that it was given. */
  public boolean admitsOrigin(String origin, String hostHeader) {
    String authority = origin.toLowerCase(Locale.ROOT).replaceFirst("^https?://", "");
    Matcher host = HEADER.matcher(authority);
    return authority.equalsIgnoreCase(hostHeader)
        || (host.matches() && names.contains(host.group(1)) && !LOCAL.contains(host.group(1)));
  }

  /** Any port will do, since a tunnel changes it. */
  public boolean admits(@Nullable String header) {
    Matcher host = HEADER.matcher(requireNonNullElse(header, "").toLowerCase(Locale.ROOT));
    return host.matches()
        && (names.contains(host.group(1))
            || (anyAddress && NUMERIC.matcher(host.group(1)).matches()));
  }
}
