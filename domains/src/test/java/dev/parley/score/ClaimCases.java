package dev.parley.score;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.parley.domains.airline.Airline;
import dev.parley.domains.banking.IndianBanking;
import dev.parley.domains.retail.Retail;
import dev.parley.domains.travel.rows.Service;
import dev.parley.domains.travel.tools.TravelTools;
import dev.parley.tool.Tool;
import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.ToolCall;
import dev.parley.value.JsonInput;
import java.util.ArrayList;
import java.util.List;

/** Builds a conversation call by call, and tries lines as its next message. */
abstract class ClaimCases {
  static final List<Tool<?, ?>> BANK = IndianBanking.TOOLS.tools();
  static final List<Tool<?, ?>> TRAVEL = TravelTools.toolbox(List.of(Service.values())).tools();
  static final List<Tool<?, ?>> AIRLINE =
      new Airline().tools(Talk.task("{}", "null"), Party.AGENT).tools();
  static final List<Tool<?, ?>> RETAIL =
      new Retail().tools(Talk.task("{}", "null"), Party.AGENT).tools();
  private static final String HOLDINGS =
      """
      - CARD55501111: debit card, active
      - CARD55502222: credit card, active
      - CARD55503333: debit card, blocked
      - FD70004444: fixed deposit, active
      - SB9000005555: savings account
      """;

  private final List<Message> messages = new ArrayList<>(List.of(Message.customer("Hello.")));

  void call(String name, String arguments, String result) {
    byte[] json = arguments.replace('\'', '"').getBytes(UTF_8);
    messages.add(
        Message.agentCalls(
            List.of(ToolCall.of("c", name, JsonInput.read("call", json, ObjectNode.class)))));
    messages.add(
        new Message.Result(
            Party.AGENT, "c", result.replace('\'', '"'), result.startsWith("Error")));
  }

  void turn(String agent, String customer) {
    messages.addAll(List.of(Message.agent(agent), Message.customer(customer)));
  }

  List<Failure> failures(List<Tool<?, ?>> tools, String words) {
    List<Message> all = new ArrayList<>(messages);
    all.add(Message.agent(words));
    return new Claims(tools).falseIn(all, 0, tools == BANK ? HOLDINGS : "");
  }

  /** Each line is tried as the next message. Those that open with "!" must be the false ones. */
  void expect(List<Tool<?, ?>> tools, String lines) {
    assertThat(
            lines
                .lines()
                .filter(
                    line ->
                        line.startsWith("!")
                            == failures(tools, line.replaceFirst("^! ", "").replace("\\", "\n"))
                                .isEmpty()))
        .as("lines that were misjudged")
        .isEmpty();
  }
}
