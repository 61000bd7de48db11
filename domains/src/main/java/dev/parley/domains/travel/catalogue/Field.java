package dev.parley.domains.travel.catalogue;

import dev.parley.domains.travel.rows.Choices;
import dev.parley.domains.travel.rows.Payment;
import dev.parley.tool.Arguments;
import dev.parley.tool.Parameter;
import dev.parley.tool.ToolError;
import dev.parley.value.Json;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One argument of a booking, and the choice that it sets and is read back from. */
public record Field<T>(
    Parameter<T> parameter,
    BiFunction<Choices, T, Choices> set,
    Function<Choices, Optional<T>> get) {
  private static final int MOST_OF_ONE_ITEM = 100;

  static final Field<String> CARD =
      of(
          Parameter.of(
                  "credit_card_last_four", String.class, "Of one of the customer's credit cards.")
              .required(),
          Choices::withCard,
          Choices::cardLastFour);
  static final Field<List<String>> PASSENGERS =
      new Field<>(
          Parameter.listOf("passenger_names", String.class, "The full name of every passenger.")
              .required(),
          Choices::withNameList,
          chosen -> Optional.of(chosen.eachName()));
  static final Field<List<Choices.Item>> ITEMS =
      new Field<>(
          Parameter.listOf("items", Choices.Item.class, "The whole order.").required(),
          (chosen, items) -> {
            if (items.stream()
                .anyMatch(item -> item.quantity() < 1 || item.quantity() > MOST_OF_ONE_ITEM)) {
              throw ToolError.refusal(
                  "BAD_QUANTITY", "Each quantity must be from 1 to " + MOST_OF_ONE_ITEM + ".");
            }
            return chosen.withItems(items);
          },
          chosen -> Optional.of(chosen.items()));
  static final Field<List<Payment>> PAYMENTS =
      new Field<>(
          Parameter.listOf(
                  "payment_methods",
                  Payment.class,
                  "One, or points and one other. Points are used first.")
              .required(),
          Choices::withPayments,
          chosen -> Optional.of(chosen.payments()));
  static final Field<String> PROMO =
      of(
          Parameter.of("promo_code", String.class, "Only one that the customer gave."),
          Choices::withPromoCode,
          Choices::promoCode);
  public static final Field<LocalDate> PICKUP_DATE =
      of(
          Parameter.of("pickup_date", LocalDate.class, "To order ahead. Today if left out."),
          Choices::withStartDate,
          Choices::startDate);
  static final Field<String> ADDRESS =
      of(
          Parameter.of("delivery_address", String.class, "With house number and street.")
              .required(),
          Choices::withAddress,
          Choices::address);
  static final Field<String> INSTRUCTIONS =
      of(
          Parameter.of("special_instructions", String.class, "For the courier."),
          Choices::withInstructions,
          Choices::instructions);
  static final Field<Integer> HOURS =
      of(
          Parameter.of("duration", Integer.class, "In whole hours.").required(),
          Choices::withHours,
          Choices::hours);
  static final Field<String> ROOM =
      of(
          Parameter.of("room_id", String.class, "A room of this hotel.").required(),
          Choices::withOptionId,
          Choices::optionId);
  static final Field<LocalDateTime> MOMENT =
      new Field<>(
          Parameter.moment("event_datetime", "YYYY-MM-DD HH:MM.").required(),
          (chosen, when) -> chosen.withStartDate(when.toLocalDate()).withTime(when.toLocalTime()),
          chosen ->
              Optional.ofNullable(chosen.startDate())
                  .flatMap(day -> Optional.ofNullable(chosen.time()).map(day::atTime)));
  static final Field<Boolean> SUITE =
      new Field<>(
          Parameter.of("upgrade_cabin", Boolean.class, "Moves to a suite, at its price."),
          (chosen, wanted) -> wanted ? chosen.withOptionId(Conditions.SUITE) : chosen,
          chosen -> Optional.of(true).filter(yes -> Conditions.SUITE.equals(chosen.optionId())));

  /** The choices with this argument applied, if it was given. */
  Choices applied(Choices chosen, Arguments given) {
    return given.find(parameter).map(value -> set.apply(chosen, value)).orElse(chosen);
  }

  /** The arguments with this one added, if the choices have it. */
  Arguments added(Arguments given, Choices chosen) {
    return get.apply(chosen).map(value -> given.with(parameter, value)).orElse(given);
  }

  /** The same field, optional and under another name. */
  Field<T> as(String name) {
    return new Field<>(parameter.renamed(name), set, get);
  }

  /** As a change names it. */
  Field<T> anew() {
    return as("new_" + parameter.name());
  }

  Field<T> optional() {
    return as(parameter.name());
  }

  static Field<LocalDate> start(String name) {
    return of(
        Parameter.of(name, LocalDate.class, "").required(),
        Choices::withStartDate,
        Choices::startDate);
  }

  static Field<LocalDate> end(String name) {
    return of(
        Parameter.of(name, LocalDate.class, "").required(), Choices::withEndDate, Choices::endDate);
  }

  static Field<LocalTime> time(String name) {
    return of(Parameter.time(name, "HH:MM.").required(), Choices::withTime, Choices::time);
  }

  static Field<Integer> people(String name) {
    return of(
        Parameter.of(name, Integer.class, "In all, the customer included.").required(),
        Choices::withPeople,
        Choices::people);
  }

  static Field<String> person(String name) {
    return of(
        Parameter.of(name, String.class, "Full name.").required(),
        (chosen, person) -> chosen.withNameList(List.of(person)),
        Choices::names);
  }

  static Field<String> option(String name, List<String> options) {
    return of(
        Parameter.oneOf(name, options, "").required(), Choices::withOptionId, Choices::optionId);
  }

  static Field<String> payment(Payment... accepted) {
    List<String> names = Arrays.stream(accepted).map(way -> Json.tree(way).asText()).toList();
    return new Field<>(
        Parameter.oneOf("payment_method", names, "").required(),
        (chosen, name) -> chosen.withPayments(List.of(accepted[names.indexOf(name)])),
        chosen -> chosen.payments().stream().findFirst().map(way -> Json.tree(way).asText()));
  }

  /** One way only: false leaves things as they are. */
  static Field<Boolean> upgrade(String name, String doc) {
    return new Field<>(
        Parameter.of(name, Boolean.class, doc),
        (chosen, wanted) -> wanted ? chosen.withUpgrade() : chosen,
        chosen -> Optional.of(true).filter(yes -> chosen.upgraded()));
  }

  static Field<Boolean> document(String name) {
    return new Field<>(
        Parameter.of(name, Boolean.class, "As the customer's profile shows.").required(),
        (chosen, held) -> {
          if (!held) {
            throw ToolError.refusal(
                "DOCUMENT_REQUIRED", "This cannot be booked unless " + name + " is true.");
          }
          return chosen;
        },
        chosen -> Optional.of(true));
  }

  /** For a choice that is null until it is made. */
  private static <T> Field<T> of(
      Parameter<T> parameter,
      BiFunction<Choices, T, Choices> set,
      Function<Choices, @Nullable T> get) {
    return new Field<>(parameter, set, chosen -> Optional.ofNullable(get.apply(chosen)));
  }
}
