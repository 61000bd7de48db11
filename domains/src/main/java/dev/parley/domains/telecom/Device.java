package dev.parley.domains.telecom;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.parley.tau2.Rows;
import dev.parley.world.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The stored settings and readings of the customer's phone. Tools work on a {@link Phone}. */
@RecordBuilder
record Device(
    Sim simCardStatus,
    boolean simCardMissing,
    boolean airplaneMode,
    Signal networkSignalStrength,
    Technology networkTechnologyConnected,
    Connection networkConnectionStatus,
    int batteryLevel,
    boolean dataEnabled,
    boolean roamingEnabled,
    Mode networkModePreference,
    Apn activeApnSettings,
    boolean wifiEnabled,
    boolean wifiConnected,
    @Nullable String wifiSsid,
    Signal wifiSignalStrength,
    boolean wifiCallingEnabled,
    boolean wifiCallingMmsOverWifi,
    boolean dataSaverMode,
    boolean vpnEnabledSetting,
    boolean vpnConnected,
    @Nullable Vpn vpnDetails,
    Map<String, App> appStatuses) {

  static final Table<Device> TABLE = Table.single("device", Device.class);

  Device {
    appStatuses = Rows.ordered(appStatuses);
  }

  enum Sim {
    ACTIVE,
    MISSING,
    LOCKED_PIN,
    LOCKED_PUK
  }

  enum Connection {
    CONNECTED,
    SEARCHING,
    NO_SERVICE,
    EMERGENCY_ONLY
  }

  enum Signal {
    NONE("📵 No Signal", 0),
    POOR("📶¹ Poor", 0.2),
    FAIR("📶² Fair", 0.5),
    GOOD("📶³ Good", 0.8),
    EXCELLENT("📶⁴ Excellent", 1);

    final String icon;
    final double shareOfSpeed;

    Signal(String icon, double shareOfSpeed) {
      this.icon = icon;
      this.shareOfSpeed = shareOfSpeed;
    }
  }

  enum Technology {
    NONE(0),
    @JsonProperty("2G")
    G2(0.25),
    @JsonProperty("3G")
    G3(3),
    @JsonProperty("4G")
    G4(55),
    @JsonProperty("5G")
    G5(275);

    final double mbps;

    Technology(double mbps) {
      this.mbps = mbps;
    }
  }

  enum Mode {
    @JsonProperty("4g_5g_preferred")
    BEST,
    @JsonProperty("4g_only")
    ONLY_4G,
    @JsonProperty("3g_only")
    ONLY_3G,
    @JsonProperty("2g_only")
    ONLY_2G
  }

  record Vpn(
      @Nullable String serverAddress, @Nullable String protocol, Performance serverPerformance) {
    /**
     * What a new connection gets. Upstream quirk: breaking the VPN spoils this too, so reconnecting
     * is still slow. There it leaks into later conversations; here it is a row of this one.
     */
    static final Table<Vpn> STOCK = Table.single("stock_vpn", Vpn.class);

    enum Performance {
      UNKNOWN,
      POOR,
      FAIR,
      GOOD,
      EXCELLENT
    }

    static Vpn stock(Performance performance) {
      return new Vpn("192.168.1.1", "OpenVPN", performance);
    }
  }

  record App(String appName, Permissions permissions) {}

  record Permissions(boolean sms, boolean storage, boolean phone, boolean network) {
    static final List<String> NAMES = List.of("sms", "storage", "phone", "network");

    List<String> granted() {
      List<Boolean> flags = List.of(sms, storage, phone, network);
      return NAMES.stream().filter(name -> flags.get(NAMES.indexOf(name))).toList();
    }

    Permissions with(String name, boolean on) {
      Predicate<String> has = it -> it.equals(name) ? on : granted().contains(it);
      return new Permissions(
          has.test("sms"), has.test("storage"), has.test("phone"), has.test("network"));
    }
  }
}
