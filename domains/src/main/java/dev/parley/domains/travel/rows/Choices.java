package dev.parley.domains.travel.rows;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.parley.tool.Doc;
import dev.parley.value.Canonical;
import dev.parley.value.Loose;
import dev.parley.value.Unscored;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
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
@RecordBuilder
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
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean upgraded)
    implements ChoicesBuilder.With {
  public static final Choices NONE =
      ChoicesBuilder.builder().items(List.of()).payments(List.of()).build();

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

  public Choices withNameList(List<String> given) {
    String joined =
        given.stream()
            .map(name -> name.replace(';', ' ').strip())
            .sorted(Comparator.comparing(Canonical::loose))
            .collect(Collectors.joining(BETWEEN_NAMES));
    return with(copy -> copy.names(joined));
  }

  /** Two lines for one item become one. */
  @Override
  public Choices withItems(List<Item> given) {
    Map<String, Integer> counts = new TreeMap<>();
    given.forEach(
        item ->
            counts.merge(
                item.itemId().strip().toUpperCase(Locale.ROOT), item.quantity(), Integer::sum));
    List<Item> merged =
        counts.entrySet().stream().map(one -> new Item(one.getKey(), one.getValue())).toList();
    return with(copy -> copy.items(merged));
  }

  public Choices withCard(String lastFour) {
    return with(copy -> copy.cardLastFour(lastFour.strip()));
  }

  @Override
  public Choices withPayments(List<Payment> ways) {
    return with(copy -> copy.payments(ways.stream().distinct().sorted().toList()));
  }

  @Override
  public Choices withPromoCode(String code) {
    return with(copy -> copy.promoCode(code.strip().toUpperCase(Locale.ROOT)));
  }

  @Override
  public Choices withAddress(String text) {
    Matcher found = DOORSTEP.matcher(text.toLowerCase(Locale.ROOT));
    String compared = found.find() ? found.group(1) + " " + found.group(2) : null;
    return with(copy -> copy.address(text).doorstep(compared));
  }

  public Choices withUpgrade() {
    return with(copy -> copy.upgraded(true));
  }
}
