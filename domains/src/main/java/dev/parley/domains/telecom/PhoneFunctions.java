package dev.parley.domains.telecom;

import dev.parley.tau2.CommonTools.NoArguments;
import dev.parley.tool.Tool;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a task may call to put a fault on the phone, or to assert on its state. */
final class PhoneFunctions {
  enum Lock {
    PIN,
    PUK
  }

  record UserInfo(String name, String phoneNumber) {}

  record Location(boolean abroad) {}

  record LockSim(Lock mode) {}

  record WifiCalling(boolean enabled, @Nullable Boolean mmsOverWifi) {}

  record ExpectedFlag(boolean expectedStatus) {}

  record ExpectedService(Device.Connection expectedStatus) {}

  record ExpectedSpeed(double expectedSpeed, @Nullable String expectedDesc) {}

  static final List<Tool<?, ?>> ALL =
      List.of(
          change(
              "set_user_info",
              UserInfo.class,
              (phone, args) ->
                  phone.around =
                      phone.around.withName(args.name()).withPhoneNumber(args.phoneNumber())),
          change(
              "set_user_location",
              Location.class,
              (phone, args) -> phone.around = phone.around.withAbroad(args.abroad())),
          searching("simulate_network_search", phone -> {}),
          change("turn_airplane_mode_on", phone -> setAirplaneMode(phone, true)),
          change("turn_airplane_mode_off", phone -> setAirplaneMode(phone, false)),
          change("turn_data_on", phone -> phone.device.dataEnabled(true)),
          searching("turn_data_off", phone -> phone.device.dataEnabled(false)),
          searching("turn_roaming_on", phone -> phone.device.roamingEnabled(true)),
          searching("turn_roaming_off", phone -> phone.device.roamingEnabled(false)),
          change("turn_data_saver_mode_on", phone -> phone.device.dataSaverMode(true)),
          change("turn_data_saver_mode_off", phone -> phone.device.dataSaverMode(false)),
          searching("unseat_sim_card", phone -> phone.device.simCardMissing(true)),
          change("lock_sim_card", LockSim.class, PhoneFunctions::lockSim),
          searching(
              "break_apn_settings",
              phone ->
                  phone.device.activeApnSettings(
                      phone.device.activeApnSettings().withApnName(Apn.Name.BROKEN))),
          change(
              "break_apn_mms_setting",
              phone ->
                  phone.device.activeApnSettings(
                      phone.device.activeApnSettings().withMmscUrl(null))),
          change("set_wifi_calling", WifiCalling.class, PhoneFunctions::setWifiCalling),
          change("break_vpn", PhoneFunctions::breakVpn),
          change(
              "remove_app_permission",
              PhoneTools.Permission.class,
              (phone, args) -> phone.setPermission(args.appName(), args.permission(), false)),
          Phone.reading(
              "assert_service_status",
              "",
              ExpectedService.class,
              (phone, args) -> phone.device.networkConnectionStatus() == args.expectedStatus()),
          Phone.reading(
              "assert_internet_speed", "", ExpectedSpeed.class, PhoneFunctions::isFastEnough),
          Phone.reading(
              "assert_internet_not_excellent",
              "",
              NoArguments.class,
              (phone, args) -> !phone.speed().rating().equals(Speed.EXCELLENT)),
          flag("assert_mobile_data_status", Phone::dataWorks),
          flag("assert_can_send_mms", Phone::mmsWorks),
          flag("assert_airplane_mode_status", phone -> phone.device.airplaneMode()),
          flag("assert_mobile_roaming_status", phone -> phone.device.roamingEnabled()),
          flag("assert_mobile_data_saver_mode_status", phone -> phone.device.dataSaverMode()),
          flag(
              "assert_mobile_data_usage_exceeded",
              phone -> phone.around.mobileDataUsageExceeded()));

  private PhoneFunctions() {}

  private static <A extends Record> Tool<A, String> change(
      String name, Class<A> type, BiConsumer<Phone, A> effect) {
    return Phone.changing(
        name,
        "",
        type,
        (phone, args) -> {
          effect.accept(phone, args);
          return "";
        });
  }

  private static Tool<NoArguments, String> change(String name, Consumer<Phone> effect) {
    return change(name, NoArguments.class, (phone, args) -> effect.accept(phone));
  }

  private static Tool<NoArguments, String> searching(String name, Consumer<Phone> effect) {
    return change(name, effect.andThen(Phone::search));
  }

  private static Tool<ExpectedFlag, Boolean> flag(String name, Predicate<Phone> state) {
    return Phone.reading(
        name, "", ExpectedFlag.class, (phone, args) -> state.test(phone) == args.expectedStatus());
  }

  /** Toggles twice if it is already so, with the effects of both. */
  private static void setAirplaneMode(Phone phone, boolean on) {
    do {
      phone.toggleAirplaneMode();
    } while (phone.device.airplaneMode() != on);
  }

  private static void lockSim(Phone phone, LockSim args) {
    phone.device.simCardStatus(
        args.mode() == Lock.PIN ? Device.Sim.LOCKED_PIN : Device.Sim.LOCKED_PUK);
    phone.search();
  }

  private static void setWifiCalling(Phone phone, WifiCalling args) {
    phone.device.wifiCallingEnabled(args.enabled());
    phone.device.wifiCallingMmsOverWifi(
        Objects.requireNonNullElse(args.mmsOverWifi(), phone.device.wifiCallingMmsOverWifi()));
  }

  private static void breakVpn(Phone phone) {
    phone.stockVpn = Device.Vpn.stock(Device.Vpn.Performance.POOR);
    phone.connectVpn();
  }

  private static boolean isFastEnough(Phone phone, ExpectedSpeed args) {
    Speed speed = phone.speed();
    return speed.mbps() >= args.expectedSpeed()
        && (args.expectedDesc() == null || speed.rating().equalsIgnoreCase(args.expectedDesc()));
  }
}
