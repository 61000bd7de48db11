package dev.parley.domains.telecom;

import static dev.parley.domains.telecom.Phone.word;

import dev.parley.tau2.Python;
import java.util.List;
import java.util.function.Function;

/** What the customer reads on the phone. */
final class Screens {
  private Screens() {}

  static String onOff(boolean on) {
    return on ? "ON" : "OFF";
  }

  static String network(Phone phone) {
    String status =
        String.join(
            "\n",
            "Airplane Mode: " + onOff(phone.device.airplaneMode()),
            "SIM Card Status: " + word(phone.effectiveSim()),
            "Cellular Connection: " + word(phone.device.networkConnectionStatus()),
            "Cellular Signal: " + word(phone.device.networkSignalStrength()),
            "Cellular Network Type: " + word(phone.device.networkTechnologyConnected()),
            "Mobile Data Enabled: " + yesNo(phone.device.dataEnabled()),
            "Data Roaming Enabled: " + yesNo(phone.device.roamingEnabled()),
            "Wi-Fi Radio: " + onOff(phone.device.wifiEnabled()),
            "Wi-Fi Connected: " + yesNo(phone.device.wifiConnected()));
    return phone.device.wifiConnected()
        ? status + "\nConnected Wi-Fi Network: " + ssid(phone)
        : status;
  }

  static String sim(Phone phone) {
    return switch (phone.effectiveSim()) {
      case ACTIVE -> "Your SIM card is active and working.";
      case MISSING -> "No SIM card detected in the phone.";
      case LOCKED_PIN -> "The SIM card is locked with a PIN code.";
      case LOCKED_PUK -> "The SIM card is locked with a PUK code.";
    };
  }

  static String dataSaver(Phone phone) {
    return phone.device.dataSaverMode()
        ? "Data Saver mode is ON (limits data usage)."
        : "Data Saver mode is OFF.";
  }

  static String apn(Phone phone) {
    String url = phone.device.activeApnSettings().mmscUrl();
    return String.join(
        "\n",
        "Current APN Name: " + word(phone.device.activeApnSettings().apnName()),
        "MMSC URL (for picture messages): " + (url == null || url.isEmpty() ? "Not Set" : url),
        "(These are technical settings, usually best left unchanged.)");
  }

  static String wifi(Phone phone) {
    if (!phone.device.wifiEnabled()) {
      return "Wi-Fi is turned OFF.";
    }
    return phone.device.wifiConnected()
        ? "Wi-Fi is ON and connected to '%s'. Signal strength: %s."
            .formatted(ssid(phone), word(phone.device.wifiSignalStrength()))
        : "Wi-Fi is ON but not connected to any network.";
  }

  /** Upstream quirk: the details are a Python dict, printed with its enum. */
  static String vpn(Phone phone) {
    if (!phone.device.vpnConnected()) {
      return phone.device.vpnEnabledSetting()
          ? "VPN is turned ON in settings, but currently not connected."
          : "VPN is turned OFF.";
    }
    if (phone.device.vpnDetails() == null) {
      return "VPN is ON and connected (no specific details available).";
    }
    Device.Vpn.Performance performance = phone.device.vpnDetails().serverPerformance();
    String level = "<PerformanceLevel." + performance.name() + ": '" + word(performance) + "'>";
    return "VPN is ON and connected. Details: "
        + Python.repr(phone.device.vpnDetails())
            .replace("'" + word(performance) + "'}", level + "}");
  }

  static String appStatus(Phone phone, String name) {
    return aboutApp(
        phone,
        name,
        granted ->
            "Status for App: "
                + name
                + (granted.isEmpty()
                    ? "\n - Permissions: None granted."
                    : "\n - Permissions Granted:\n   - " + String.join("\n   - ", granted)));
  }

  static String appPermissions(Phone phone, String name) {
    return aboutApp(
        phone,
        name,
        granted ->
            granted.isEmpty()
                ? "App '" + name + "' currently has no permissions granted."
                : "App '" + name + "' has permission for: " + String.join(", ", granted) + ".");
  }

  static String paymentRequest(Phone phone) {
    Surroundings.PaymentRequest request = phone.around.paymentRequest();
    return request == null
        ? "No payment request has been made."
        : "You have a payment request for bill %s of %s USD."
            .formatted(request.billId(), Python.str(request.amountDue()));
  }

  private static String aboutApp(Phone phone, String name, Function<List<String>, String> screen) {
    Device.App app = phone.device.appStatuses().get(name);
    return app == null
        ? "App '" + name + "' not found on this phone."
        : screen.apply(app.permissions().granted());
  }

  private static String ssid(Phone phone) {
    return phone.device.wifiSsid() == null ? "None" : phone.device.wifiSsid();
  }

  private static String yesNo(boolean yes) {
    return yes ? "Yes" : "No";
  }
}
