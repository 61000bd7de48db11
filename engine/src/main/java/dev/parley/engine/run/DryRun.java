package dev.parley.engine.run;

import dev.parley.engine.actor.Job;
import dev.parley.engine.model.History;
import dev.parley.engine.model.Prices;
import dev.parley.engine.model.Usage;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.engine.prompt.RolePrompt;
import dev.parley.generator.random.Rng;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.Json;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a run would send and roughly cost, found without sending anything: the reference agent and
 * the scripted customer play some of its tasks, and the requests that models would make are sized.
 */
public final class DryRun {
  private static final int SAMPLE = 50;
  private static final int BYTES_A_TOKEN = 4;

  /**
   * One model's share of the whole run.
   *
   * @param cost US dollars without caching; null if the model has no price
   */
  public record Forecast(
      Party party, String model, long calls, Usage tokens, @Nullable BigDecimal cost) {}

  private final Plan plan;

  public DryRun(Plan plan) {
    this.plan = plan;
  }

  /** The first request of the first model, in full and with its keys masked. */
  public Optional<String> firstRequest() {
    Job job = plan.job(0, List.of());
    return plan.rolePrompts().stream()
        .findFirst()
        .map(
            rolePrompt -> {
              History history = rolePrompt.open(job.task(), job.seed());
              List<Message> messages = played(job);
              int turn = job.opening().messages().size();
              while (turn < messages.size() && messages.get(turn).party() != rolePrompt.party()) {
                turn++;
              }
              messages.subList(0, turn).forEach(history::add);
              return history.preview();
            });
  }

  /** Every request that a right agent would make on a sample of the tasks, in a seeded order. */
  public List<Supplier<History>> agentRequests() {
    RolePrompt agent = plan.rolePrompts().get(0);
    List<Supplier<History>> all = new ArrayList<>();
    for (Job job : sample()) {
      List<Message> messages = played(job);
      for (int turn = job.opening().messages().size(); turn < messages.size(); turn++) {
        List<Message> before = messages.subList(0, turn);
        if (messages.get(turn).party() == Party.AGENT
            && !(messages.get(turn) instanceof Message.Result)) {
          all.add(
              () -> {
                History history = agent.open(job.task(), job.seed());
                AgentContext.shown(before).forEach(history::add);
                return history;
              });
        }
      }
    }

    return Rng.seeded(plan.manifest().seed()).shuffled(all);
  }

  private List<Job> sample() {
    return IntStream.range(0, Math.min(SAMPLE, plan.manifest().taskIds().size()))
        .mapToObj(slot -> plan.job(slot, List.of()))
        .toList();
  }

  /** One for each model that plays. */
  public List<Forecast> forecasts(Prices prices) {
    List<Job> jobs = sample();
    return plan.rolePrompts().stream()
        .map(rolePrompt -> forecast(rolePrompt, jobs, prices))
        .toList();
  }

  private Forecast forecast(RolePrompt rolePrompt, List<Job> jobs, Prices prices) {
    long calls = 0;
    long prompt = 0;
    long output = 0;
    for (Job job : jobs) {
      History history = rolePrompt.open(job.task(), job.seed());
      List<Message> messages = played(job);
      for (int turn = 0; turn < messages.size(); turn++) {
        Message message = messages.get(turn);
        if (turn >= job.opening().messages().size()
            && message.party() == rolePrompt.party()
            && !(message instanceof Message.Result)) {
          calls++;
          prompt += history.roughTokens();
          output += Json.text(message).length() / BYTES_A_TOKEN;
        }
        history.add(message);
      }
    }
    double scale = (double) plan.manifest().planned() / jobs.size();
    Usage tokens = new Usage(Math.round(prompt * scale), 0, 0, Math.round(output * scale), 0);
    String model = rolePrompt.endpoint().name();
    return new Forecast(
        rolePrompt.party(),
        model,
        Math.round(calls * scale),
        tokens,
        prices.cost(model, tokens).orElse(null));
  }

  private List<Message> played(Job job) {
    return plan.data().referenceConversation(job.task(), plan.manifest().rules()).messages();
  }
}
