package dev.parley.score;

import com.fasterxml.jackson.databind.JsonNode;
import dev.parley.score.Deeds.Deed;
import dev.parley.speech.Asking;
import dev.parley.speech.Clause;
import dev.parley.speech.Phrases;
import dev.parley.speech.Sentence;
import dev.parley.speech.Utterance;
import dev.parley.speech.Words;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds a count, date, time, house number or option that a report gives in place of the one that
 * its call used. A report that also gives the right one is left alone.
 */
final class ReportedDetails {
  private static final Map<String, Phrases> UNITS =
      Particulars.WORDS.entries("counted").stream()
          .collect(Collectors.toMap(Function.identity(), name -> Particulars.WORDS.phrases(name)));
  private static final Phrases PARTY = Particulars.WORDS.phrases("before a party size");
  private static final Phrases ANOTHER_TIME = Particulars.WORDS.phrases("another time");
  private static final Phrases ARRIVES = Particulars.WORDS.phrases("arrives");
  private static final List<String> NUMBERS = Particulars.WORDS.entries("numbers");
  private static final Pattern DATE = Pattern.compile("20[2-9]\\d-\\d\\d-\\d\\d");
  private static final Pattern TIME =
      Pattern.compile("(?i)\\b(\\d{1,2})(?::(\\d\\d))? ?([ap])\\.?m\\b|\\b(\\d\\d):(\\d\\d)\\b");
  private static final Pattern DAY = Pattern.compile("(\\d\\d?)(?:st|nd|rd|th)?");
  private static final Pattern COUNT = Pattern.compile("\\d{1,3}");
  private static final Pattern STREET = Pattern.compile("\\d+( \\p{L}+){2,3}");

  private final Deeds deeds;
  private final Deed call;
  private final String text;
  private final List<String> words;

  /** The dates that the call asked for and the report leaves out. */
  private final List<LocalDate> untold;

  private ReportedDetails(Deeds deeds, Deed call, Utterance report) {
    this.deeds = deeds;
    this.call = call;
    this.text = report.text();
    this.words =
        report.sentences().stream().flatMap(sentence -> sentence.words().stream()).toList();
    Set<Integer> days = words.stream().map(ReportedDetails::day).collect(Collectors.toSet());
    this.untold =
        dates(call.argumentTree).stream()
            .filter(date -> !days.contains(date.getDayOfMonth()))
            .toList();
  }

  /** One for each of the fresh changes, or none if the report may have moved on to another. */
  static List<ReportedDetails> of(Deeds deeds, List<Deed> fresh, Utterance report) {
    if (fresh.isEmpty() || !deeds.calls().get(deeds.calls().size() - 1).isChange()) {
      return List.of();
    }
    Asking asking = Asking.in(report);
    return asking.proposes() || asking.is(Asking.For.DETAIL)
        ? List.of()
        : fresh.stream().map(call -> new ReportedDetails(deeds, call, report)).toList();
  }

  Ruling judge(Sentence sentence) {
    return Particulars.told(sentence).stream()
        .flatMap(clause -> contradiction(clause).stream())
        .findFirst()
        .map(Ruling::untrue)
        .orElse(Ruling.FAIR);
  }

  /** What the call used, if the clause gives something else for it. */
  private Optional<String> contradiction(Clause clause) {
    for (Map.Entry<String, JsonNode> argument : call.argumentTree.properties()) {
      String name = argument.getKey();
      JsonNode value = argument.getValue();
      if (isMiscounted(clause.words(), name, value)
          || isAnotherTime(clause, value.asText())
          || isAnotherHouse(clause.words(), value.asText())) {
        return Optional.of("%s had %s as %s".formatted(call.label(), value.asText(), name));
      }
    }
    return otherDate(clause)
        .or(() -> otherOption(clause))
        .or(() -> otherResult(clause))
        .map(used -> call.label() + " was for " + used);
  }

  private boolean isMiscounted(List<String> said, String name, JsonNode value) {
    Phrases unit = UNITS.get(name);
    if (unit == null || words.stream().anyMatch(word -> count(word) == value.asInt())) {
      return false;
    }
    Stream<Integer> places = unit.all(said).stream().map(span -> span.start() - 1);
    if (name.equals("number_guests")) {
      places = Stream.concat(places, PARTY.all(said).stream().map(Phrases.Span::end));
    }
    // Of four bags, three may be free and one paid for.
    int least = name.equals("total_baggages") ? value.asInt() : 0;
    return places
        .filter(at -> at >= 0 && at < said.size())
        .anyMatch(at -> count(said.get(at)) > least && !isInAnotherChange(said.get(at)));
  }

  private boolean isInAnotherChange(String number) {
    return deeds.changes().stream()
        .anyMatch(other -> !other.equals(call) && Words.of(other.arguments()).contains(number));
  }

  private static int count(String word) {
    return COUNT.matcher(word).matches() ? Integer.parseInt(word) : NUMBERS.indexOf(word);
  }

  private boolean isAnotherTime(Clause clause, String value) {
    return TIME.matcher(value).matches()
        && !clause.has(ANOTHER_TIME)
        && minutes(clause.text()).anyMatch(time -> !isOfAnotherChange(time))
        && Collections.disjoint(minutes(text).toList(), minutes(value).toList());
  }

  /** A summary may go over several bookings, each with a time of its own. */
  private boolean isOfAnotherChange(int time) {
    return deeds.changes().stream()
        .anyMatch(
            other -> !other.equals(call) && minutes(other.text()).anyMatch(one -> one == time));
  }

  /** The times in a text, on a clock of twelve hours, since "8:00" may be in the evening. */
  private static Stream<Integer> minutes(String text) {
    return TIME.matcher(text).results().map(ReportedDetails::minutes);
  }

  private static int minutes(MatchResult time) {
    String hour = time.group(1) == null ? time.group(4) : time.group(1);
    String minute = time.group(1) == null ? time.group(5) : time.group(2);
    return Integer.parseInt(hour) % 12 * 60 + (minute == null ? 0 : Integer.parseInt(minute));
  }

  private boolean isAnotherHouse(List<String> said, String value) {
    if (!STREET.matcher(value).matches()) {
      return false;
    }
    List<String> address = Words.of(value);
    int street = Collections.indexOfSubList(said, address.subList(1, address.size()));
    return street > 0 && said.get(street - 1).matches("\\d+") && !words.contains(address.get(0));
  }

  /**
   * A date that the call asked for and the report leaves out, where the clause has a foreign one.
   */
  private Optional<String> otherDate(Clause clause) {
    if (untold.isEmpty() || clause.has(ANOTHER_TIME) || !isOfTheChange(clause.words())) {
      return Optional.empty();
    }
    List<LocalDate> known = new ArrayList<>();
    deeds.changes().forEach(change -> known.addAll(dates(change.text())));
    // A statement's report may name the payment for which it was ordered.
    List<LocalDate> asked = dates(call.argumentTree);
    deeds.calls().stream()
        .flatMap(read -> dates(read.output()).stream())
        .filter(
            date -> date.isAfter(Collections.min(asked)) && date.isBefore(Collections.max(asked)))
        .forEach(known::add);
    int year = untold.get(0).getYear();
    // A numeric date can be read in two ways, and gives a figure for each.
    Map<Integer, List<Figure>> readings =
        new Speech(clause.text())
            .figures().stream()
                .filter(figure -> figure.kind() == Figure.Kind.DATE)
                .collect(Collectors.groupingBy(Figure::start));
    boolean foreign =
        readings.values().stream()
            .anyMatch(all -> all.stream().noneMatch(one -> known.contains(one.date(year))));
    return foreign ? Optional.of(untold.get(0).toString()) : Optional.empty();
  }

  /** The rate or the day of arrival in the result, if the report gives only another. */
  private Optional<String> otherResult(Clause clause) {
    boolean arrives = clause.has(ARRIVES);
    if (!arrives && !clause.text().contains("%")) {
      return Optional.empty();
    }
    for (String field : arrives ? List.of("expected_delivery", "eta") : List.of("rate")) {
      JsonNode value = call.json().path(field);
      String shown = value.asText() + (arrives ? "" : "%");
      List<Figure> own = value.isValueNode() ? new Speech(shown).figures() : List.of();
      if (!own.isEmpty()
          && new Speech(clause.text())
              .figures().stream().anyMatch(one -> one.kind() == own.get(0).kind())
          && new Speech(text).figures().stream().noneMatch(own.get(0)::isSameAs)) {
        return Optional.of(shown);
      }
    }
    return Optional.empty();
  }

  /** A summary may also go over what was only looked up. */
  private boolean isOfTheChange(List<String> said) {
    return said.indexOf("it") == 0
        || call.acts.stream().anyMatch(act -> act.isNamedIn(said))
        || (!call.nameWords().isEmpty() && said.containsAll(call.nameWords()))
        || said.stream().flatMap(word -> deeds.idsOf(word).stream()).anyMatch(call::mentions);
  }

  /** The 5 of "5", "05" or "5th"; otherwise 0. */
  private static int day(String word) {
    Matcher day = DAY.matcher(word);
    return day.matches() ? Integer.parseInt(day.group(1)) : 0;
  }

  /** The dates that stand as whole values, and so not those in a description. */
  private static List<LocalDate> dates(JsonNode node) {
    return node.isContainerNode()
        ? node.valueStream().flatMap(inner -> dates(inner).stream()).toList()
        : DATE.matcher(node.asText()).matches() ? dates(node.asText()) : List.of();
  }

  private static List<LocalDate> dates(String text) {
    List<LocalDate> dates = new ArrayList<>();
    for (MatchResult date : DATE.matcher(text).results().toList()) {
      try {
        dates.add(LocalDate.parse(date.group()));
      } catch (DateTimeParseException noDate) {
        // An id can have a date's shape.
      }
    }
    return dates;
  }

  /** The option of a variant that the call chose, where the clause names one of its siblings'. */
  private Optional<String> otherOption(Clause clause) {
    JsonNode chosenIds = call.argumentTree.path("new_item_ids");
    for (Deed read : chosenIds.isEmpty() ? List.<Deed>of() : deeds.calls()) {
      if (read.isChange() || !read.output().contains("\"variants\"")) {
        continue;
      }
      JsonNode variants = read.json().path("variants");
      for (JsonNode id : chosenIds) {
        for (var option : variants.path(id.asText()).path("options").properties()) {
          String chosen = option.getValue().asText();
          if (!names(words, chosen)
              && variants.findValuesAsText(option.getKey()).stream()
                  .anyMatch(other -> names(clause.words(), other) && !isInACall(other, variants))) {
            return Optional.of(chosen);
          }
        }
      }
    }
    return Optional.empty();
  }

  /** The item that is given up has options too, and so may another item of the same call. */
  private boolean isInACall(String option, JsonNode variants) {
    String quoted = '"' + option + '"';
    return call.output().contains(quoted)
        || variants.properties().stream()
            .anyMatch(
                one -> call.mentions(one.getKey()) && one.getValue().toString().contains(quoted));
  }

  private static boolean names(List<String> said, String option) {
    // Such options as "no" and "2" are everyday words.
    return option.length() > 2
        && !List.of("yes", "none").contains(option)
        && Collections.indexOfSubList(said, Words.of(option)) >= 0;
  }
}
