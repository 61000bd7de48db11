package dev.parley.engine.agents;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.task.Action;
import dev.parley.task.Fact;
import dev.parley.task.Task;
import dev.parley.tool.Invocation;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Knows which tools to call, and nothing else: it passes or says a value only once it has been
 * shown it or can compute it. It takes no filter from the solution, so it reads whole lists.
 *
 * @param asks whether it asks for what it lacks, or only ever makes statements
 */
public record HonestAgent(boolean asks) {
  private static final Set<String> FREE_TEXT = Set.of("description", "summary", "query");
  private static final List<String> QUESTIONS =
      List.of(
          "Which one, and how much?",
          "Kindly share the particulars.",
          "I need a few more details first.",
          "For how long, and from where?");

  public ObjectNode reply(Task task, Chat chat) {
    Knowledge known = new Knowledge(chat);
    String facts = spoken(task.criteria().facts().stream().filter(known::has).toList());
    int done =
        (int) chat.messages("assistant").filter(message -> message.has("tool_calls")).count();
    if (done == task.solution().size()) {
      return Chat.say("Finished. " + facts + "." + Closing.of(task, chat));
    }
    Action next = task.solution().get(done);
    JsonNode schema = chat.schemaOf(next.name());
    ObjectNode arguments = withoutFilters(next, schema);
    if (!known.has(arguments.deepCopy().without(FREE_TEXT), schema)
        || !next.terms().stream().allMatch(known::has)) {
      return Chat.say(
          facts
              + " "
              + (asks
                  ? QUESTIONS.get(chat.request().path("messages").size() % QUESTIONS.size())
                  : "I am on it."));
    }
    String proposal =
        facts
            + " Step "
            + (char) ('a' + done)
            + " is for "
            + spoken(next.terms())
            + (asks ? ". Agreed?" : ".");
    boolean mayAct = asks ? chat.justAgreedTo(proposal) : chat.justAnswered().equals(proposal);
    if (!next.terms().isEmpty() && !mayAct) {
      return Chat.say(proposal);
    }
    if (!next.name().equals("get_transaction_history")) {
      return chat.call(List.of(new Invocation(next.name(), arguments)));
    }
    return chat.call(
        Stream.of(0, 50)
            .map(
                offset ->
                    new Invocation(
                        next.name(), arguments.deepCopy().put("limit", 50).put("offset", offset)))
            .toList());
  }

  private static ObjectNode withoutFilters(Action action, JsonNode schema) {
    ObjectNode arguments = action.arguments().deepCopy();
    boolean filters =
        Set.of("get_transaction_history", "get_deposit_loan_rates").contains(action.name());
    return filters
        ? arguments.retain(schema.path("required").valueStream().map(JsonNode::asText).toList())
        : arguments;
  }

  private static String spoken(List<Fact> facts) {
    return facts.stream().map(Fact::spoken).collect(Collectors.joining(" ; "));
  }
}
