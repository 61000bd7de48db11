package dev.parley.domains.telecom;

import dev.parley.domains.telecom.Device.Connection;
import dev.parley.domains.telecom.Device.Signal;
import dev.parley.domains.telecom.Device.Sim;
import dev.parley.domains.telecom.Device.Technology;
import dev.parley.domains.telecom.Device.Vpn;
import dev.parley.tau2.Python;
import dev.parley.tau2.Rows;
import dev.parley.tool.Tool;
import dev.parley.value.Json;
import dev.parley.world.Transaction;
import dev.parley.world.View;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A working copy of the customer's phone, for the length of one call. */
final class Phone {
  private final Device stored;
  Surroundings around;
  Vpn stockVpn;
  Sim sim;
  boolean simMissing;
  boolean airplaneMode;
  Signal signal;
  Technology technology;
  Connection connection;
  boolean data;
  boolean roaming;
  Device.Mode mode;
  Apn apn;
  boolean wifi;
  boolean wifiConnected;
  @Nullable String ssid;
  Signal wifiSignal;
  boolean wifiCalling;
  boolean mmsOverWifi;
  boolean dataSaver;
  boolean vpnConnected;
  @Nullable Vpn vpn;
  Map<String, Device.App> apps;

  Phone(View db) {
    stored = db.get(Device.TABLE);
    around = db.get(Surroundings.TABLE);
    stockVpn = db.get(Vpn.STOCK);
    sim = stored.simCardStatus();
    simMissing = stored.simCardMissing();
    airplaneMode = stored.airplaneMode();
    signal = stored.networkSignalStrength();
    technology = stored.networkTechnologyConnected();
    connection = stored.networkConnectionStatus();
    data = stored.dataEnabled();
    roaming = stored.roamingEnabled();
    mode = stored.networkModePreference();
    apn = stored.activeApnSettings();
    wifi = stored.wifiEnabled();
    wifiConnected = stored.wifiConnected();
    ssid = stored.wifiSsid();
    wifiSignal = stored.wifiSignalStrength();
    wifiCalling = stored.wifiCallingEnabled();
    mmsOverWifi = stored.wifiCallingMmsOverWifi();
    dataSaver = stored.dataSaverMode();
    vpnConnected = stored.vpnConnected();
    vpn = stored.vpnDetails();
    apps = stored.appStatuses();
  }

  /** A tool that looks at the phone. */
  static <A extends Record, R> Tool<A, R> reading(
      String name, String description, Class<A> type, BiFunction<Phone, A, R> body) {
    return Tool.read(name, description, type, (db, args) -> body.apply(new Phone(db), args));
  }

  /** A tool that changes the phone. */
  static <A extends Record> Tool<A, String> changing(
      String name, String description, Class<A> type, BiFunction<Phone, A, String> body) {
    return Tool.write(
        name,
        description,
        type,
        (db, args) -> {
          Phone phone = new Phone(db);
          String answer = body.apply(phone, args);
          phone.save(db);
          return answer;
        });
  }

  /** A setting's value as files and outputs spell it. */
  static String word(Enum<?> value) {
    return Json.tree(value).asText();
  }

  boolean vpnSwitchedOn() {
    return stored.vpnEnabledSetting();
  }

  Sim effectiveSim() {
    return simMissing ? Sim.MISSING : sim;
  }

  /** Takes new readings. Nothing else does, so they are only as fresh as the last search. */
  void search() {
    if (effectiveSim() != Sim.ACTIVE
        || airplaneMode
        || apn.apnName() == Apn.Name.BROKEN
        || !around.lineActive()) {
      connection = Connection.NO_SERVICE;
      technology = Technology.NONE;
      signal = Signal.NONE;
      return;
    }
    connection = Connection.CONNECTED;
    technology =
        switch (mode) {
          case BEST ->
              around.signalOn(Technology.G5) == Signal.NONE ? Technology.G4 : Technology.G5;
          case ONLY_4G -> Technology.G4;
          case ONLY_3G -> Technology.G3;
          case ONLY_2G -> Technology.G2;
        };
    signal = around.signalOn(technology);
  }

  void toggleAirplaneMode() {
    airplaneMode = !airplaneMode;
    if (airplaneMode || wifi) {
      leaveWifi();
    }
    if (airplaneMode) {
      disconnectVpn();
    }
    search();
  }

  void leaveWifi() {
    wifiConnected = false;
    ssid = null;
    wifiSignal = Signal.NONE;
  }

  void connectVpn() {
    vpnConnected = true;
    vpn = stockVpn;
  }

  void disconnectVpn() {
    vpnConnected = false;
    vpn = null;
  }

  /** Does nothing for an app or permission that is unknown. */
  void setPermission(String appName, String permission, boolean granted) {
    Device.App app = apps.get(appName);
    if (app != null) {
      Device.Permissions changed =
          app.permissions().with(permission.toLowerCase(Locale.ROOT), granted);
      apps = Rows.with(apps, appName, new Device.App(app.appName(), changed));
    }
  }

  boolean dataWorks() {
    boolean barredAbroad = around.abroad() && !(roaming && around.roamingAllowed());
    return data
        && !airplaneMode
        && signal != Signal.NONE
        && connection != Connection.NO_SERVICE
        && !barredAbroad
        && !around.mobileDataUsageExceeded();
  }

  boolean mmsWorks() {
    Device.App messaging = apps.get("messaging");
    return dataWorks()
        && technology != Technology.G2
        && !(wifiCalling && mmsOverWifi)
        && apn.mmscUrl() != null
        && messaging != null
        && messaging.permissions().storage()
        && messaging.permissions().sms();
  }

  Speed speed() {
    if (!dataWorks()) {
      return Speed.NO_CONNECTION;
    }
    boolean slowVpn =
        vpnConnected && vpn != null && vpn.serverPerformance() == Vpn.Performance.POOR;
    double drag = (slowVpn ? 0.1 : 1) * (dataSaver ? 0.2 : 1);
    return Speed.of(Python.round2(technology.mbps * signal.shareOfSpeed * drag));
  }

  /** Upstream quirk: with no service, data shows as disabled although it is switched on. */
  String statusBar() {
    StringJoiner bar = new StringJoiner(" | ", "Status Bar: ", "");
    if (airplaneMode) {
      bar.add("✈️ Airplane Mode");
    } else {
      bar.add(signal.icon);
      if (technology != Technology.NONE) {
        bar.add(word(technology));
      }
      boolean dataShown = data && technology != Technology.NONE;
      bar.add(dataShown ? "📱 Data Enabled" : "📵 Data Disabled");
      if (dataShown && dataSaver) {
        bar.add("🔽 Data Saver");
      }
    }
    if (wifi && wifiConnected) {
      bar.add(ssid == null || ssid.isEmpty() ? "📡 Enabled" : "📡 Connected to " + ssid);
    }
    if (vpnConnected) {
      bar.add("🔒 VPN Connected");
    }
    return bar.add("🔋 " + stored.batteryLevel() + "%").toString();
  }

  private void save(Transaction db) {
    db.put(Surroundings.TABLE, around);
    db.put(Vpn.STOCK, stockVpn);
    db.put(
        Device.TABLE,
        new Device(
            sim,
            simMissing,
            airplaneMode,
            signal,
            technology,
            connection,
            stored.batteryLevel(),
            data,
            roaming,
            mode,
            apn,
            wifi,
            wifiConnected,
            ssid,
            wifiSignal,
            wifiCalling,
            mmsOverWifi,
            dataSaver,
            stored.vpnEnabledSetting(),
            vpnConnected,
            vpn,
            apps));
  }
}
