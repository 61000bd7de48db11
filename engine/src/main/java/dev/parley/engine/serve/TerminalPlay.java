package dev.parley.engine.serve;

import static java.util.Objects.requireNonNullElse;

import dev.parley.engine.actor.Checkpoint;
import dev.parley.engine.actor.Job;
import dev.parley.engine.benchmark.Benchmark;
import dev.parley.engine.model.ModelFailure;
import dev.parley.engine.prompt.AgentContext;
import dev.parley.engine.prompt.PromptOverrides;
import dev.parley.engine.report.Formats;
import dev.parley.engine.run.Plan;
import dev.parley.engine.store.Episode;
import dev.parley.task.Action;
import dev.parley.task.Criteria;
import dev.parley.task.Fact;
import dev.parley.tool.ToolSpec;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import dev.parley.transcript.ToolCall;
import dev.parley.value.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;

/** One episode with a person on one side, who types a line at each turn. */
public final class TerminalPlay {
  private static final int RESULT_LENGTH = 1_500;
  private static final String AGENT_HELP =
      """
      Type a message to the customer, or:
        /TOOL name=value ...   call a tool; JSON works too
        /tools [TOOL]          list the tools, or show one
        /policy                show the policy
        /solution              give the task away
        /undo, /quit""";
  private static final String CUSTOMER_HELP =
      """
      Type a message to the agent, or:
        /stop                  end the conversation, and see the verdict
        /brief                 show the brief again
        /tools [TOOL], /TOOL   your own tools, if you have any
        /solution, /undo, /quit""";

  private final TurnRunner turnRunner;
  private final Job job;
  private final Party me;
  private final AgentContext agentContext;
  private final List<ToolSpec> tools;
  private final PrintWriter out;
  private final Deque<Checkpoint> earlier = new ArrayDeque<>();

  public TerminalPlay(
      Plan plan, PromptOverrides overrides, TurnRunner turnRunner, Party me, PrintWriter out) {
    Benchmark benchmark = plan.data();
    this.turnRunner = turnRunner;
    this.job = plan.job(0, List.of());
    this.me = me;
    this.agentContext = AgentContext.of(benchmark, overrides).apply(job.task());
    this.tools = overrides.describe(benchmark.tools(job.task(), me));
    this.out = out;
  }

  /** Returns when the episode ends, the person quits, or the input does. */
  public void play(BufferedReader in) throws IOException {
    print(
        me == Party.AGENT
            ? "You are the agent.\n" + agentContext.customer()
            : "You are the customer, who is synthetic.\n" + brief());
    print("\n" + help() + "\n\n");
    TurnRunner.Position position = advance(Checkpoint.opening(job), 0);
    while (position instanceof TurnRunner.Waiting waiting) {
      out.print(me == Party.AGENT ? "agent> " : "customer> ");
      out.flush();
      String line = in.readLine();
      if (line == null || line.strip().equals("/quit")) {
        print("\nLeft before the end, so there is no verdict.");
        return;
      }
      try {
        position = follow(line.strip(), waiting);
      } catch (BadInputException | ModelFailure e) {
        print(String.valueOf(e.getMessage()));
      }
    }
    verdict(((TurnRunner.Finished) position).episode());
  }

  private TurnRunner.Position follow(String line, TurnRunner.Waiting now) {
    if (!line.startsWith("/")) {
      return line.isEmpty() ? now : say(now, new Message.Text(me, line));
    }
    String[] parts = line.substring(1).split("\\s+", 2);
    String rest = parts.length > 1 ? parts[1] : "";
    switch (me == Party.AGENT && parts[0].equals("stop") ? "help" : parts[0]) {
      case "help", "" -> print(help());
      case "policy" -> print(agentContext.policy());
      case "brief" -> print(brief());
      case "solution" -> solution();
      case "tools" ->
          print(
              rest.isEmpty()
                  ? TypedCalls.list(tools)
                  : TypedCalls.describe(TypedCalls.find(tools, rest)));
      case "stop" -> {
        return say(now, Message.customer(StopToken.STOP.marker()));
      }
      case "undo" -> {
        return undone(now);
      }
      default -> {
        ToolCall call =
            TypedCalls.read(
                TypedCalls.find(tools, parts[0]), rest, "call_" + now.messages().size());
        return say(now, new Message.Calls(me, List.of(call), null));
      }
    }
    return now;
  }

  private TurnRunner.Position undone(TurnRunner.Waiting now) {
    if (earlier.isEmpty()) {
      print("There is nothing to undo.");
      return now;
    }
    Optional<Checkpoint> back = earlier.getFirst().inPlaceOf(now.point());
    if (back.isEmpty()) {
      print("That cannot be undone, because the back end has made a write.");
      return now;
    }
    earlier.pop();
    print("Undone.");
    return new TurnRunner.Waiting(back.get());
  }

  private TurnRunner.Position say(TurnRunner.Waiting now, Message message) {
    TurnRunner.Position next = advance(now.point().replied(message), now.messages().size() + 1);
    earlier.push(now.point());
    return next;
  }

  private TurnRunner.Position advance(Checkpoint from, int shownFrom) {
    try {
      TurnRunner.Position position = turnRunner.advance(from).join();
      position.messages().stream().skip(shownFrom).forEach(this::show);
      return position;
    } catch (CompletionException e) {
      throw e.getCause() instanceof ModelFailure failure
          ? new BadInputException(String.valueOf(failure.getMessage()), failure)
          : e;
    }
  }

  /** A person who plays the customer also sees the agent's tool calls, in order to inspect them. */
  private void show(Message message) {
    if (message instanceof Message.Text said) {
      String words = said.party() == Party.CUSTOMER ? StopToken.without(said.text()) : said.text();
      print(
          (said.party() == Party.AGENT ? "Agent: " : "Customer: ")
              + (words.isEmpty() ? "(leaves)" : words));
    } else if (message instanceof Message.Calls made && made.party() == Party.AGENT) {
      made.calls()
          .forEach(
              call -> print("  (the agent calls " + call.name() + " " + call.arguments() + ")"));
    } else if (message instanceof Message.Result result && result.party() == me) {
      print("  " + Formats.shortened(result.content(), RESULT_LENGTH * 4));
    }
  }

  private void verdict(Episode episode) {
    print("\n" + (!episode.isScored() ? "Unscored." : episode.isPassed() ? "Passed." : "Failed."));
    EpisodeResult.partsOf(episode)
        .forEach((part, holds) -> print("  " + (holds ? "✓ " : "✗ ") + part.replace('_', ' ')));
    episode.reasons().forEach(reason -> print("- " + Formats.shortened(reason, RESULT_LENGTH)));
    if (!episode.isPassed()) {
      out.println();
      solution();
    }
  }

  private void solution() {
    print("One solution:");
    for (Action action : job.task().solution()) {
      if (!action.terms().isEmpty()) {
        print("  State " + labels(action.terms()) + ", and wait for the answer.");
      }
      print(
          "  "
              + (action.caller() == Party.AGENT ? "" : "The customer: ")
              + "/"
              + action.name()
              + " "
              + action.arguments());
    }
    Criteria criteria = job.task().criteria();
    String facts =
        job.task().family() == null && criteria.facts().isEmpty()
            ? String.join(", ", requireNonNullElse(criteria.communicateInfo(), List.of()))
            : labels(criteria.facts());
    if (!facts.isEmpty()) {
      print("  Tell the customer " + facts + ".");
    }
  }

  private static String labels(List<Fact> facts) {
    return facts.stream().map(Fact::label).collect(Collectors.joining(" and "));
  }

  private String brief() {
    return job.task().userScenario().text().replace("\t", "  ");
  }

  private String help() {
    return me == Party.AGENT ? AGENT_HELP : CUSTOMER_HELP;
  }

  private void print(String text) {
    out.println(Formats.lines(text));
  }
}
