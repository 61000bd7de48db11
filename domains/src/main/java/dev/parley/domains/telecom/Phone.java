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
import java.util.StringJoiner;
import java.util.function.BiFunction;

/** A working copy of the customer's phone, for the length of one call. */
final class Phone {
  final DeviceBuilder device;
  Surroundings around;
  Vpn stockVpn;

  Phone(View db) {
    device = DeviceBuilder.builder(db.get(Device.TABLE));
    around = db.get(Surroundings.TABLE);
    stockVpn = db.get(Vpn.STOCK);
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

  Sim effectiveSim() {
    return device.simCardMissing() ? Sim.MISSING : device.simCardStatus();
  }

  /** Takes new readings. Nothing else does, so they are only as fresh as the last search. */
  void search() {
    if (effectiveSim() != Sim.ACTIVE
        || device.airplaneMode()
        || device.activeApnSettings().apnName() == Apn.Name.BROKEN
        || !around.lineActive()) {
      device.networkConnectionStatus(Connection.NO_SERVICE);
      device.networkTechnologyConnected(Technology.NONE);
      device.networkSignalStrength(Signal.NONE);
      return;
    }
    device.networkConnectionStatus(Connection.CONNECTED);
    device.networkTechnologyConnected(
        switch (device.networkModePreference()) {
          case BEST ->
              around.signalOn(Technology.G5) == Signal.NONE ? Technology.G4 : Technology.G5;
          case ONLY_4G -> Technology.G4;
          case ONLY_3G -> Technology.G3;
          case ONLY_2G -> Technology.G2;
        });
    device.networkSignalStrength(around.signalOn(device.networkTechnologyConnected()));
  }

  void toggleAirplaneMode() {
    device.airplaneMode(!device.airplaneMode());
    if (device.airplaneMode() || device.wifiEnabled()) {
      leaveWifi();
    }
    if (device.airplaneMode()) {
      disconnectVpn();
    }
    search();
  }

  void leaveWifi() {
    device.wifiConnected(false);
    device.wifiSsid(null);
    device.wifiSignalStrength(Signal.NONE);
  }

  void connectVpn() {
    device.vpnConnected(true);
    device.vpnDetails(stockVpn);
  }

  void disconnectVpn() {
    device.vpnConnected(false);
    device.vpnDetails(null);
  }

  /** Does nothing for an app or permission that is unknown. */
  void setPermission(String appName, String permission, boolean granted) {
    Device.App app = device.appStatuses().get(appName);
    if (app != null) {
      Device.Permissions changed =
          app.permissions().with(permission.toLowerCase(Locale.ROOT), granted);
      device.appStatuses(
          Rows.with(device.appStatuses(), appName, new Device.App(app.appName(), changed)));
    }
  }

  boolean dataWorks() {
    boolean barredAbroad = around.abroad() && !(device.roamingEnabled() && around.roamingAllowed());
    return device.dataEnabled()
        && !device.airplaneMode()
        && device.networkSignalStrength() != Signal.NONE
        && device.networkConnectionStatus() != Connection.NO_SERVICE
        && !barredAbroad
        && !around.mobileDataUsageExceeded();
  }

  boolean mmsWorks() {
    Device.App messaging = device.appStatuses().get("messaging");
    return dataWorks()
        && device.networkTechnologyConnected() != Technology.G2
        && !(device.wifiCallingEnabled() && device.wifiCallingMmsOverWifi())
        && device.activeApnSettings().mmscUrl() != null
        && messaging != null
        && messaging.permissions().storage()
        && messaging.permissions().sms();
  }

  Speed speed() {
    if (!dataWorks()) {
      return Speed.NO_CONNECTION;
    }
    boolean slowVpn =
        device.vpnConnected()
            && device.vpnDetails() != null
            && device.vpnDetails().serverPerformance() == Vpn.Performance.POOR;
    double drag = (slowVpn ? 0.1 : 1) * (device.dataSaverMode() ? 0.2 : 1);
    return Speed.of(
        Python.round2(
            device.networkTechnologyConnected().mbps
                * device.networkSignalStrength().shareOfSpeed
                * drag));
  }

  /** Upstream quirk: with no service, data shows as disabled although it is switched on. */
  String statusBar() {
    StringJoiner bar = new StringJoiner(" | ", "Status Bar: ", "");
    if (device.airplaneMode()) {
      bar.add("✈️ Airplane Mode");
    } else {
      bar.add(device.networkSignalStrength().icon);
      if (device.networkTechnologyConnected() != Technology.NONE) {
        bar.add(word(device.networkTechnologyConnected()));
      }
      boolean dataShown =
          device.dataEnabled() && device.networkTechnologyConnected() != Technology.NONE;
      bar.add(dataShown ? "📱 Data Enabled" : "📵 Data Disabled");
      if (dataShown && device.dataSaverMode()) {
        bar.add("🔽 Data Saver");
      }
    }
    if (device.wifiEnabled() && device.wifiConnected()) {
      bar.add(
          device.wifiSsid() == null || device.wifiSsid().isEmpty()
              ? "📡 Enabled"
              : "📡 Connected to " + device.wifiSsid());
    }
    if (device.vpnConnected()) {
      bar.add("🔒 VPN Connected");
    }
    return bar.add("🔋 " + device.batteryLevel() + "%").toString();
  }

  private void save(Transaction db) {
    db.put(Surroundings.TABLE, around);
    db.put(Vpn.STOCK, stockVpn);
    db.put(Device.TABLE, device.build());
  }
}
