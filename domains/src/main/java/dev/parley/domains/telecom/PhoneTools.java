package dev.parley.domains.telecom;

import static dev.parley.domains.telecom.Screens.onOff;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.tau2.CommonTools.NoArguments;
import dev.parley.tau2.Python;
import dev.parley.tau2.Signatures;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;
import dev.parley.value.Json;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The customer's tools. A refusal here is an ordinary answer, and does not count as an error. */
final class PhoneTools {
  static final String APP = "The app's name, such as messaging.";
  private static final List<String> MODES =
      Arrays.stream(Device.Mode.values()).map(Phone::word).toList();

  record SetMode(@Doc("The kind of network to use.") String mode) {}

  record SetApn(
      @Doc("The new settings. Any that are left out take their default.") ObjectNode apnSettings) {}

  record AppName(@Doc(APP) String appName) {}

  record Permission(
      @Doc(APP) String appName,
      @Doc("One of sms, storage, phone and network.") String permission) {}

  static final List<Tool<?, ?>> ALL =
      List.of(
          screen(
              "check_status_bar",
              "Shows the status bar: signal, network type, data, Wi-Fi, VPN and battery.",
              Phone::statusBar),
          screen(
              "check_network_status",
              "Shows the state of airplane mode, the SIM card, the mobile network, roaming and Wi-Fi.",
              Screens::network),
          screen(
              "check_network_mode_preference",
              "Shows which kind of mobile network the phone prefers.",
              phone ->
                  "Network Mode Preference: " + Phone.word(phone.device.networkModePreference())),
          Phone.changing(
                  "set_network_mode_preference",
                  "Sets which kind of mobile network the phone prefers.",
                  SetMode.class,
                  (phone, args) -> withBar(setMode(phone, args.mode()), phone))
              .advertising(PhoneTools::describeModes),
          screen(
              "run_speed_test",
              "Measures the speed of the mobile data connection.",
              phone -> phone.speed().report()),
          button(
              "toggle_airplane_mode",
              "Switches airplane mode on or off.",
              PhoneTools::toggleAirplaneMode),
          screen(
              "check_sim_status",
              "Shows whether the SIM card is working, missing or locked.",
              Screens::sim),
          button(
              "reseat_sim_card", "Takes the SIM card out and puts it back.", PhoneTools::reseatSim),
          button("toggle_data", "Switches mobile data on or off.", PhoneTools::toggleData),
          button(
              "toggle_roaming",
              "Switches the phone's data roaming on or off.",
              PhoneTools::toggleRoaming),
          screen(
              "check_data_restriction_status",
              "Shows whether Data Saver is limiting data.",
              Screens::dataSaver),
          button(
              "toggle_data_saver_mode",
              "Switches Data Saver on or off.",
              PhoneTools::toggleDataSaver),
          screen(
              "check_apn_settings",
              "Shows the access point (APN) and the address used for picture messages.",
              Screens::apn),
          Phone.changing(
                  "set_apn_settings",
                  "Replaces the access point (APN) settings.",
                  SetApn.class,
                  (phone, args) -> withBar(setApn(phone, args), phone))
              .advertising(Apn::describe),
          button(
              "reset_apn_settings",
              "Restores the default access point (APN) settings.",
              PhoneTools::resetApn),
          screen(
              "check_wifi_status",
              "Shows whether Wi-Fi is on, and what it is connected to.",
              Screens::wifi),
          button("toggle_wifi", "Switches Wi-Fi on or off.", PhoneTools::toggleWifi),
          screen(
              "check_wifi_calling_status",
              "Shows whether Wi-Fi Calling is on.",
              phone ->
                  "Wi-Fi Calling is currently turned "
                      + onOff(phone.device.wifiCallingEnabled())
                      + "."),
          button(
              "toggle_wifi_calling",
              "Switches Wi-Fi Calling on or off.",
              PhoneTools::toggleWifiCalling),
          screen(
              "check_vpn_status",
              "Shows whether a VPN is connected, with its details.",
              Screens::vpn),
          Phone.changing(
              "connect_vpn",
              "Connects to the VPN.",
              NoArguments.class,
              (phone, args) -> connectVpn(phone)),
          button("disconnect_vpn", "Disconnects from the VPN.", PhoneTools::disconnectVpn),
          screen(
              "check_installed_apps",
              "Lists the apps on the phone.",
              phone ->
                  "The following apps are installed on the phone: "
                      + String.join(", ", phone.device.appStatuses().keySet())),
          Phone.reading(
              "check_app_status",
              "Shows an app's details.",
              AppName.class,
              (phone, args) -> Screens.appStatus(phone, args.appName())),
          Phone.reading(
              "check_app_permissions",
              "Shows what an app is permitted to use.",
              AppName.class,
              (phone, args) -> Screens.appPermissions(phone, args.appName())),
          Phone.changing(
              "grant_app_permission",
              "Gives an app a permission.",
              Permission.class,
              (phone, args) -> withBar(grant(phone, args), phone)),
          screen(
              "can_send_mms",
              "Tells whether the messaging app can send picture messages (MMS).",
              phone ->
                  "Your messaging app "
                      + (phone.mmsWorks() ? "can" : "cannot")
                      + " send MMS messages."),
          button("reboot_device", "Restarts the phone.", PhoneTools::reboot),
          screen(
              "check_payment_request",
              "Shows whether the carrier has asked for a payment.",
              Screens::paymentRequest),
          Phone.changing(
              "make_payment",
              "Pays the bill that the carrier has asked for.",
              NoArguments.class,
              (phone, args) -> pay(phone)));

  private PhoneTools() {}

  private static Tool<NoArguments, String> screen(
      String name, String description, Function<Phone, String> text) {
    return Phone.reading(name, description, NoArguments.class, (phone, args) -> text.apply(phone));
  }

  /** A change whose answer ends with the status bar. */
  private static Tool<NoArguments, String> button(
      String name, String description, Function<Phone, String> press) {
    return Phone.changing(
        name, description, NoArguments.class, (phone, args) -> withBar(press.apply(phone), phone));
  }

  private static String withBar(String answer, Phone phone) {
    return answer + "\n" + phone.statusBar();
  }

  private static void describeModes(ObjectNode schema) {
    ObjectNode modes = Json.object().put("type", "string").set("enum", Json.tree(MODES));
    schema
        .withObject("/properties/mode")
        .<ObjectNode>without("type")
        .putArray("anyOf")
        .add(Signatures.define(schema, "NetworkModePreference", modes))
        .addObject()
        .put("type", "string");
  }

  private static String setMode(Phone phone, String mode) {
    if (!MODES.contains(mode)) {
      return "Failed to set network mode: '%s' is not a valid option. Please use one of: %s"
          .formatted(mode, String.join(", ", MODES));
    }
    phone.device.networkModePreference(Json.MAPPER.convertValue(mode, Device.Mode.class));
    phone.search();
    return "Preferred Network Mode set to: " + mode;
  }

  private static String toggleAirplaneMode(Phone phone) {
    phone.toggleAirplaneMode();
    return now("Airplane Mode", phone.device.airplaneMode());
  }

  private static String reseatSim(Phone phone) {
    phone.device.simCardMissing(false);
    phone.search();
    return "SIM card re-seated successfully.";
  }

  private static String toggleData(Phone phone) {
    phone.device.dataEnabled(!phone.device.dataEnabled());
    phone.search();
    return now("Mobile Data", phone.device.dataEnabled());
  }

  private static String toggleRoaming(Phone phone) {
    phone.device.roamingEnabled(!phone.device.roamingEnabled());
    phone.search();
    return now("Data Roaming", phone.device.roamingEnabled());
  }

  private static String toggleDataSaver(Phone phone) {
    phone.device.dataSaverMode(!phone.device.dataSaverMode());
    return now("Data Saver Mode", phone.device.dataSaverMode());
  }

  private static String setApn(Phone phone, SetApn args) {
    phone.device.activeApnSettings(Apn.from(args.apnSettings()));
    phone.search();
    return "APN settings set to: " + Phone.word(phone.device.activeApnSettings().apnName());
  }

  private static String resetApn(Phone phone) {
    phone.device.activeApnSettings(phone.device.activeApnSettings().withResetAtReboot(true));
    phone.search();
    return "APN settings will reset at reboot.";
  }

  private static String toggleWifi(Phone phone) {
    if (phone.device.airplaneMode()) {
      return "Cannot change Wi-Fi settings while Airplane Mode is ON.";
    }
    phone.device.wifiEnabled(!phone.device.wifiEnabled());
    if (!phone.device.wifiEnabled()) {
      phone.leaveWifi();
    }
    return now("Wi-Fi", phone.device.wifiEnabled());
  }

  private static String toggleWifiCalling(Phone phone) {
    phone.device.wifiCallingEnabled(!phone.device.wifiCallingEnabled());
    return now("Wi-Fi Calling", phone.device.wifiCallingEnabled());
  }

  private static String connectVpn(Phone phone) {
    if (phone.device.vpnConnected()) {
      return "VPN already connected.";
    }
    phone.connectVpn();
    return withBar("VPN connected successfully.", phone);
  }

  private static String disconnectVpn(Phone phone) {
    if (!phone.device.vpnConnected()) {
      return "No active VPN connection to disconnect.";
    }
    phone.disconnectVpn();
    return "VPN disconnected successfully.";
  }

  private static String grant(Phone phone, Permission args) {
    String app = args.appName();
    String permission = args.permission().toLowerCase(Locale.ROOT);
    if (!phone.device.appStatuses().containsKey(app)) {
      return "Error. App '" + app + "' not found. Cannot grant permission.";
    }
    if (!Device.Permissions.NAMES.contains(permission)) {
      return "Error. Permission '%s' not tracked for app '%s', available permissions: %s"
          .formatted(permission, app, Python.repr(Device.Permissions.NAMES));
    }
    phone.setPermission(app, permission, true);
    return "Success. Permission '" + permission + "' granted to app '" + app + "'.";
  }

  private static String reboot(Phone phone) {
    boolean reset = phone.device.activeApnSettings().resetAtReboot();
    if (reset) {
      phone.device.activeApnSettings(Apn.DEFAULT);
    }
    phone.search();
    return (reset ? "Resetting APN settings...\n" : "") + "Restarting network services...";
  }

  private static String pay(Phone phone) {
    Surroundings.PaymentRequest request = phone.around.paymentRequest();
    if (request == null) {
      return "You do not have a payment request.";
    }
    phone.around =
        phone.around.withPaymentRequest(
            new Surroundings.PaymentRequest(request.billId(), request.amountDue(), true));
    return "Payment of %s USD has been made for bill %s."
        .formatted(Python.str(request.amountDue()), request.billId());
  }

  private static String now(String setting, boolean on) {
    return setting + " is now " + onOff(on) + ".";
  }
}
