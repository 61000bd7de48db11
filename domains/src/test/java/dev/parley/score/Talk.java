package dev.parley.score;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parley.domain.DomainEnvironment;
import dev.parley.domains.banking.IndianBanking;
import dev.parley.domains.banking.SmallBank;
import dev.parley.task.Task;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.transcript.Transcript;
import dev.parley.value.JsonInput;
import java.util.ArrayList;
import java.util.List;

/** Writes a conversation, and the small tasks to score it against. */
public final class Talk {
  public static final Environment BANK =
      new DomainEnvironment(new IndianBanking(), SmallBank.WORLD);

  public final List<Message> messages = new ArrayList<>(List.of(Transcript.GREETING));

  /** A task from its criteria and script, as JSON with single quotes. */
  public static Task task(String criteria, String script) {
    String json =
        "{'id': 't', 'user_scenario': {'instructions': 'x'}, 'evaluation_criteria': "
            + criteria
            + ", 'customer_script': "
            + script
            + "}";
    return JsonInput.read("task", json.replace('\'', '"').getBytes(UTF_8), Task.class);
  }

  public Talk agent(String text) {
    messages.add(Message.agent(text));
    return this;
  }

  public Talk customer(String text) {
    messages.add(Message.customer(text));
    return this;
  }

  public Talk approve(String terms) {
    return agent(terms + " Shall I go ahead?").customer("Yes.");
  }

  /** One message with all these calls. */
  public Talk calls(ToolCall... calls) {
    messages.add(Message.agentCalls(List.of(calls)));
    for (ToolCall call : calls) {
      messages.add(new Message.Result(Party.AGENT, call.id(), "", false));
    }
    return this;
  }
}
