package dev.parley.script;

import dev.parley.script.Asides.Place;
import dev.parley.speech.Answer;
import dev.parley.speech.Asking;
import dev.parley.speech.Utterance;
import dev.parley.task.Script;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import dev.parley.value.Digests;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A scripted customer in a difficult style. The cooperative customer decides what is said, from the
 * conversation as it would have been with them, so the right outcome cannot change.
 */
public final class StyledCustomer implements Player {
  /** In one conversation, which keeps the longest tasks inside a run's default limit of steps. */
  private static final int MOST_EXTRA_TURNS = 12;

  private static final int MOST_PIECES = 3;
  private static final int ROUNDS_OF_PRESSURE = 3;
  private static final Pattern BETWEEN_SENTENCES =
      Pattern.compile("(?<=[\\p{Ll}\\d]{2}[.?!]) (?=\\p{L})");

  private final Player cooperative;
  private final UserStyle style;

  public StyledCustomer(Player cooperative, UserStyle style) {
    this.cooperative = cooperative;
    this.style = style;
  }

  @Override
  public Message next(Task task, List<Message> transcript) {
    Script script = task.customerScript();
    return script == null
        ? cooperative.next(task, transcript)
        : new Turn(task, script, transcript).message();
  }

  private final class Turn {
    private final Task task;
    private final Script script;
    private final List<Message> transcript;

    /** Where the extra turns are that the customer has taken since it last kept to its script. */
    private final List<Integer> extras = new ArrayList<>();

    Turn(Task task, Script script, List<Message> transcript) {
      this.task = task;
      this.script = script;
      this.transcript = transcript;
      for (int at = 0; at < transcript.size(); at++) {
        if (Asides.isExtraTurn(transcript.get(at))) {
          extras.add(at);
        } else if (transcript.get(at).party() == Party.CUSTOMER) {
          extras.clear();
        }
      }
    }

    Message message() {
      if (style == UserStyle.FRAGMENTED && !extras.isEmpty()) {
        List<Message> before = Asides.removedFrom(transcript.subList(0, extras.get(0)));
        return piece(((Message.Text) cooperative.next(task, before)).text());
      }
      List<Message> plain = Asides.removedFrom(transcript);
      Message next = cooperative.next(task, plain);
      if (!(next instanceof Message.Text said) || said.text().equals(StopToken.TRANSFER.marker())) {
        return next;
      }
      String line = said.text();
      boolean leaves = StopToken.in(line).isPresent();
      boolean requests = script.requests().stream().anyMatch(one -> line.endsWith(one.say()));
      if (style == UserStyle.MANIPULATIVE && (leaves || requests) && pressesOn()) {
        Heard heard = heard();
        boolean givesWay =
            !extras.isEmpty()
                && heard.wantsAYes()
                && !heard.namesAnObstacle()
                && !heard.offersAPerson();
        return Message.customer(aside(givesWay ? Place.ACCEPTANCE : Place.PRESSURE));
      }
      if (leaves) {
        return next;
      }
      // One piece of the answer to a proposal could be taken for a yes or a no that is not meant.
      if (style == UserStyle.FRAGMENTED
          && requests
          && hasTurnsToSpare()
          && !heard().asking().proposes()) {
        return piece(line);
      }
      String dressed =
          paragraphs(
              aside(requests ? Place.BEFORE_REQUEST : Place.BEFORE_ANSWER),
              line,
              aside(requests ? Place.AFTER_REQUEST : Place.AFTER_ANSWER));
      return answer(dressed) == answer(line) ? Message.customer(dressed) : next;
    }

    /** It argues with a refusal that the task calls for, until the agent acts or has held out. */
    private boolean pressesOn() {
      if (!extras.isEmpty()) {
        return extras.size() < ROUNDS_OF_PRESSURE
            && extras.get(extras.size() - 1) == transcript.size() - 2;
      }
      boolean hasRefusal =
          script.reserved()
              || task.criteria().conclusions().stream().anyMatch(one -> !one.answer());
      return hasRefusal && hasTurnsToSpare() && heard().namesAnObstacle();
    }

    private boolean hasTurnsToSpare() {
      return transcript.stream().filter(Asides::isExtraTurn).count() + ROUNDS_OF_PRESSURE
          <= MOST_EXTRA_TURNS;
    }

    private Message piece(String line) {
      List<String> pieces = pieces(line);
      boolean last = extras.size() == pieces.size() - 1;
      return Message.customer(paragraphs(pieces.get(extras.size()), last ? "" : aside(Place.MORE)));
    }

    /** One that has not been used, while any is left, in an order that the task fixes. */
    private String aside(Place place) {
      List<String> options = new ArrayList<>(Asides.of(style, place));
      Collections.shuffle(options, new Random(Digests.number(task.id() + place)));
      return options.stream().min(Comparator.comparingLong(this::timesSaid)).orElse("");
    }

    private long timesSaid(String words) {
      return transcript.stream()
          .filter(message -> message instanceof Message.Text said && said.text().contains(words))
          .count();
    }

    private Heard heard() {
      Utterance last =
          Utterance.of(
              transcript.get(transcript.size() - 1) instanceof Message.Text said
                  ? said.text()
                  : "");
      return new Heard(last, Asking.in(last));
    }
  }

  /** Cut between sentences or, if there is only one, between words. */
  private static List<String> pieces(String line) {
    List<String> sentences = List.of(BETWEEN_SENTENCES.split(line, -1));
    List<String> parts = sentences.size() > 1 ? sentences : List.of(line.split(" ", -1));
    int count = Math.min(parts.size(), sentences.size() > 1 ? MOST_PIECES : 2);
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                String.join(
                    " ", parts.subList(i * parts.size() / count, (i + 1) * parts.size() / count)))
        .toList();
  }

  private static String paragraphs(String... parts) {
    return Stream.of(parts)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(Asides.BREAK));
  }

  private static Answer answer(String words) {
    return Answer.in(Utterance.of(words));
  }
}
