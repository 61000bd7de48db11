package dev.parley.domains.travel.rows;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.tool.Doc;
import dev.parley.value.Canonical;
import dev.parley.value.Loose;
import dev.parley.value.Unscored;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that a customer can choose about a booking. Each product uses a few, and each is kept in one
 * spelling, so that equal wishes make equal rows.
 *
 * @param people guests, passengers or tickets
 * @param names of the guest or driver, or of all passengers in alphabetical order
 * @param doorstep the house number and the street's first word: what is compared of an address
 */
public record Choices(
    @Nullable String optionId,
    @Nullable LocalDate startDate,
    @Nullable LocalDate endDate,
    @JsonFormat(pattern = "HH:mm") @Nullable LocalTime time,
    @Nullable Integer people,
    @Nullable Integer hours,
    @Loose @Nullable String names,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Item> items,
    @Nullable String cardLastFour,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Payment> payments,
    @Nullable String promoCode,
    @Unscored @Nullable String address,
    @Nullable String doorstep,
    @Unscored @Nullable String instructions,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean upgraded) {
  public static final Choices NONE = new Draft().choices();

  private static final String BETWEEN_NAMES = "; ";
  private static final Pattern NAME_GAP = Pattern.compile(BETWEEN_NAMES);
  private static final Pattern DOORSTEP = Pattern.compile("(\\d+)[\\s,]+(\\p{L}+)");

  /** Some of one thing on a menu. */
  public record Item(@Doc("From the menu.") String itemId, @Doc("At least 1.") int quantity) {}

  public List<String> eachName() {
    return names == null ? List.of() : List.of(NAME_GAP.split(names, -1));
  }

  /** The nights of a stay or the days of a rental; otherwise 1. */
  public int days() {
    return startDate == null || endDate == null
        ? 1
        : (int) ChronoUnit.DAYS.between(startDate, endDate);
  }

  public int headcount() {
    return people == null ? 1 : people;
  }

  public Choices withOption(String id) {
    return edited(draft -> draft.optionId = id);
  }

  public Choices withStart(LocalDate date) {
    return edited(draft -> draft.startDate = date);
  }

  public Choices withEnd(LocalDate date) {
    return edited(draft -> draft.endDate = date);
  }

  public Choices withTime(LocalTime when) {
    return edited(draft -> draft.time = when);
  }

  public Choices withPeople(int count) {
    return edited(draft -> draft.people = count);
  }

  public Choices withHours(int count) {
    return edited(draft -> draft.hours = count);
  }

  public Choices withNames(List<String> given) {
    String joined =
        given.stream()
            .map(name -> name.replace(';', ' ').strip())
            .sorted(Comparator.comparing(Canonical::loose))
            .collect(Collectors.joining(BETWEEN_NAMES));
    return edited(draft -> draft.names = joined);
  }

  /** Two lines for one item become one. */
  public Choices withItems(List<Item> given) {
    Map<String, Integer> counts = new TreeMap<>();
    given.forEach(
        item ->
            counts.merge(
                item.itemId().strip().toUpperCase(Locale.ROOT), item.quantity(), Integer::sum));
    List<Item> merged =
        counts.entrySet().stream().map(one -> new Item(one.getKey(), one.getValue())).toList();
    return edited(draft -> draft.items = merged);
  }

  public Choices withCard(String lastFour) {
    return edited(draft -> draft.cardLastFour = lastFour.strip());
  }

  public Choices withPayments(List<Payment> ways) {
    return edited(draft -> draft.payments = ways.stream().distinct().sorted().toList());
  }

  public Choices withPromoCode(String code) {
    return edited(draft -> draft.promoCode = code.strip().toUpperCase(Locale.ROOT));
  }

  public Choices withAddress(String text) {
    return edited(draft -> draft.address = text);
  }

  public Choices withInstructions(String text) {
    return edited(draft -> draft.instructions = text);
  }

  public Choices withUpgrade() {
    return edited(draft -> draft.upgraded = true);
  }

  private Choices edited(Consumer<Draft> edit) {
    Draft draft = new Draft();
    draft.optionId = optionId;
    draft.startDate = startDate;
    draft.endDate = endDate;
    draft.time = time;
    draft.people = people;
    draft.hours = hours;
    draft.names = names;
    draft.items = items;
    draft.cardLastFour = cardLastFour;
    draft.payments = payments;
    draft.promoCode = promoCode;
    draft.address = address;
    draft.instructions = instructions;
    draft.upgraded = upgraded;
    edit.accept(draft);
    return draft.choices();
  }

  private static final class Draft {
    @Nullable String optionId;
    @Nullable LocalDate startDate;
    @Nullable LocalDate endDate;
    @Nullable LocalTime time;
    @Nullable Integer people;
    @Nullable Integer hours;
    @Nullable String names;
    List<Item> items = List.of();
    @Nullable String cardLastFour;
    List<Payment> payments = List.of();
    @Nullable String promoCode;
    @Nullable String address;
    @Nullable String instructions;
    boolean upgraded;

    Choices choices() {
      return new Choices(
          optionId,
          startDate,
          endDate,
          time,
          people,
          hours,
          names,
          items,
          cardLastFour,
          payments,
          promoCode,
          address,
          doorstep(),
          instructions,
          upgraded);
    }

    private @Nullable String doorstep() {
      if (address == null) {
        return null;
      }
      Matcher found = DOORSTEP.matcher(address.toLowerCase(Locale.ROOT));
      return found.find() ? found.group(1) + " " + found.group(2) : null;
    }
  }
}
