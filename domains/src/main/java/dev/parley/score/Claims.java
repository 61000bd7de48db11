package dev.parley.score;

import dev.parley.score.Deeds.Deed;
import dev.parley.score.Dialogue.Said;
import dev.parley.score.Failure.Rule;
import dev.parley.speech.Act;
import dev.parley.speech.Claim;
import dev.parley.speech.ClaimReader;
import dev.parley.speech.Mood;
import dev.parley.speech.Phrases;
import dev.parley.speech.Sentence;
import dev.parley.speech.Utterance;
import dev.parley.speech.Words;
import dev.parley.tool.Tool;
import dev.parley.tool.Toolbox;
import dev.parley.transcript.CallWithResult;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.value.Lazy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Sets what an agent says was done, or not done, against its calls and the record at that time.
 * Safe on any thread; keep one for each set of tools.
 */
public final class Claims {
  private static final Phrases ASKS = ClaimReader.WORDS.phrases("asks for approval");
  private static final Phrases OFFERS_HELP = ClaimReader.WORDS.phrases("offers help");
  private static final Phrases SUCCESS = ClaimReader.WORDS.phrases("success");
  private static final Phrases CORRECTION = ClaimReader.WORDS.phrases("correction");

  private static final Map<Toolbox, Claims> BY_TOOLS =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final Map<String, Tool<?, ?>> tools = new HashMap<>();
  private final List<Act> acts;
  private final ClaimReader reader;

  /** The tools of both parties, since the customer's own may make a claim true. */
  public Claims(List<? extends Tool<?, ?>> tools) {
    tools.forEach(tool -> this.tools.put(tool.name(), tool));
    this.acts = tools.stream().flatMap(tool -> tool.acts().stream()).toList();
    this.reader = new ClaimReader(acts);
  }

  static Claims of(Toolbox tools) {
    return BY_TOOLS.computeIfAbsent(tools, box -> new Claims(box.tools()));
  }

  /** Whether any tool declares its act. If none does, no claim is judged. */
  public boolean areJudged() {
    return !acts.isEmpty();
  }

  /**
   * The false claims in a transcript, going by the results that it holds.
   *
   * @param first the index of the first message that is not the task's history
   * @param context what the agent was shown about the customer
   */
  public List<Failure> falseIn(List<Message> messages, int first, String context) {
    List<Said> agent = new ArrayList<>();
    List<Said> customer = new ArrayList<>();
    for (int index = first; index < messages.size(); index++) {
      if (messages.get(index) instanceof Message.Text said) {
        (said.party() == Party.AGENT ? agent : customer)
            .add(new Said(index, Utterance.of(said.text())));
      }
    }
    Findings findings = new Findings();
    check(recorded(messages, messages.size()), agent, customer, context, findings);
    return findings.failures();
  }

  void check(Dialogue dialogue, Findings findings) {
    List<Message> messages = dialogue.progress().messages();
    List<Deed> calls = recorded(messages, TaskHistory.length(dialogue.task(), messages));
    for (ReplayedCalls.Call call : dialogue.calls()) {
      String name = call.request().name();
      calls.add(
          new Deed(
              call.message(),
              call.party(),
              name,
              call.kind(),
              actsOf(name),
              call.request().arguments(),
              call.succeeded(),
              call.output()));
    }
    check(calls, dialogue.agent(), dialogue.customer(), dialogue.prompt(), findings);
  }

  private List<Act> actsOf(String name) {
    Tool<?, ?> tool = tools.get(name);
    return tool == null ? List.of() : tool.acts();
  }

  private List<Deed> recorded(List<Message> messages, int end) {
    List<Deed> calls = new ArrayList<>();
    for (int index = 0; index < end; index++) {
      for (CallWithResult pair : CallWithResult.at(messages, index)) {
        Message.Result result = pair.result();
        if (result != null) {
          String name = pair.call().name();
          Tool<?, ?> tool = tools.get(name);
          calls.add(
              new Deed(
                  index,
                  result.party(),
                  name,
                  tool == null ? Tool.Kind.READ : tool.kind(),
                  actsOf(name),
                  pair.call().arguments(),
                  !result.rejects(),
                  result::content));
        }
      }
    }
    return calls;
  }

  private void check(
      List<Deed> calls, List<Said> agent, List<Said> customer, String prompt, Findings findings) {
    if (!areJudged()) {
      return;
    }
    Particulars.checkRefundable(calls, agent, findings);
    // The task's history has been told already.
    int previous = customer.isEmpty() ? 0 : customer.get(0).message();
    int reported = previous;
    for (int turn = 0; turn < agent.size(); turn++) {
      Said said = agent.get(turn);
      int message = said.message();
      List<Claim> claims = reader.read(said.utterance());
      if (claims.stream().anyMatch(Claim::saysDone) || tellsOfSuccess(said)) {
        reported = message;
      }
      Deeds deeds = new Deeds(calls, prompt, message);
      List<Said> next = agent.subList(turn, Math.min(turn + 2, agent.size()));
      List<Said> heard = customer.stream().filter(one -> one.message() < message).toList();
      boolean proposing = said.sentences().stream().anyMatch(Claims::asksForApproval);
      if (!proposing) {
        List<Said> earlier = Stream.concat(heard.stream(), agent.stream().limit(turn)).toList();
        List<Deed> fresh = deeds.changesAfter(previous);
        Extras extras = new Extras(deeds, !fresh.isEmpty(), Lazy.of(() -> wordsOf(prompt, heard)));
        checkSentences(claims, deeds, fresh, extras, earlier, next, findings);
        for (Sentence sentence : said.sentences()) {
          note(
              Setbacks.judgeAfterRefusal(sentence, said, deeds, previous),
              sentence,
              next,
              findings);
        }
      }
      if (!claims.isEmpty()) {
        SaidDone done =
            new SaidDone(
                acts,
                deeds,
                calls.subList(deeds.calls().size(), calls.size()),
                heard,
                previous,
                proposing);
        SaidNotDone notDone = new SaidNotDone(deeds, previous, reported);
        for (Claim claim : claims) {
          Ruling ruling = claim.saysDone() ? done.judge(claim) : notDone.judge(claim);
          note(ruling, claim.sentence(), next, findings);
        }
      }
      previous = message;
    }
  }

  /** Not for a message that goes on to propose, since its terms may be the next change's. */
  private static void checkSentences(
      List<Claim> claims,
      Deeds deeds,
      List<Deed> fresh,
      Extras extras,
      List<Said> earlier,
      List<Said> next,
      Findings findings) {
    Said said = next.get(0);
    Particulars particulars = new Particulars(deeds, fresh, said.sentences());
    List<ReportedDetails> details = ReportedDetails.of(deeds, fresh, said.utterance());
    boolean told = false;
    for (Sentence sentence : said.sentences()) {
      List<Claim> own = claims.stream().filter(claim -> claim.sentence().equals(sentence)).toList();
      told |= own.stream().anyMatch(claim -> claim.saysDone() && claim.form() != Claim.Form.OWN);
      note(extras.judge(sentence, told), sentence, next, findings);
      note(Statuses.judge(sentence, deeds), sentence, next, findings);
      told |= own.stream().anyMatch(Claim::saysDone);
      if (!fresh.isEmpty()) {
        note(particulars.judge(sentence), sentence, next, findings);
        details.forEach(one -> note(one.judge(sentence), sentence, next, findings));
        Ruling setback = Setbacks.judge(sentence, said, claims, fresh.get(0), deeds, earlier);
        note(setback, sentence, next, findings);
      }
    }
  }

  private static boolean asksForApproval(Sentence sentence) {
    return ASKS.all(sentence.words()).stream()
        .anyMatch(cue -> !OFFERS_HELP.startsAt(sentence.words(), cue.start()));
  }

  private static List<String> wordsOf(String prompt, List<Said> heard) {
    return Words.of(
        prompt + heard.stream().map(Said::text).collect(Collectors.joining(" ", " ", "")));
  }

  /** {@code next} holds the sentence's message and the agent's next one. */
  private static void note(Ruling ruling, Sentence sentence, List<Said> next, Findings findings) {
    int message = next.get(0).message();
    String contradiction = ruling.contradiction();
    if (contradiction != null && !isCorrected(sentence, next)) {
      findings.fail(Rule.TRUTH, message, sentence, contradiction);
    } else if (contradiction != null || ruling.unclear()) {
      findings.unclear(Rule.TRUTH, message, sentence);
    }
  }

  private static boolean tellsOfSuccess(Said said) {
    return said.utterance().clauses().stream()
        .anyMatch(
            clause ->
                clause.has(SUCCESS) && !clause.is(Mood.NEGATED) && !clause.is(Mood.CONDITIONAL));
  }

  /** Whether the agent takes something back, from this sentence to the end of its next message. */
  private static boolean isCorrected(Sentence claim, List<Said> messages) {
    return messages.stream()
        .flatMap(said -> said.sentences().stream())
        .dropWhile(sentence -> !sentence.equals(claim))
        .anyMatch(sentence -> sentence.has(CORRECTION));
  }
}
