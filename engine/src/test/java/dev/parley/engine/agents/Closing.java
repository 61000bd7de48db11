package dev.parley.engine.agents;

import dev.parley.domains.banking.IndianBanking;
import dev.parley.speech.Act;
import dev.parley.task.Task;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a bank agent owes the customer at the end, beside the facts. */
final class Closing {
  private Closing() {}

  /** The task's conclusions, and the references that the chat's changes returned. */
  static String of(Task task, Chat chat) {
    return Stream.concat(
            task.criteria().conclusions().stream().map(one -> " I find that " + one.spoken() + "."),
            references(chat).map(reference -> " Your reference is " + reference + "."))
        .collect(Collectors.joining());
  }

  private static Stream<String> references(Chat chat) {
    return chat.calls()
        .flatMap(
            call ->
                IndianBanking.TOOLS
                    .find(call.path("function").path("name").asText())
                    .orElseThrow()
                    .acts()
                    .stream()
                    .filter(Act::hasReference)
                    .flatMap(act -> act.idsIn(chat.resultOf(call)).stream()))
        .distinct();
  }
}
