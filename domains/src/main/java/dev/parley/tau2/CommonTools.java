package dev.parley.tau2;

import dev.parley.speech.Act;
import dev.parley.tool.Doc;
import dev.parley.tool.Tool;

/** The tools that several of τ²-bench's domains offer. */
public final class CommonTools {
  /** For a tool that takes nothing. */
  public record NoArguments() {}

  /** A sum to work out. */
  public record Calculation(
      @Doc("Numbers, + - * /, brackets and spaces, such as (120 - 85.5) * 2.") String expression) {}

  /** A hand-over to a person. */
  public record Transfer(
      @Doc("What the customer needs, for the person who takes over.") String summary) {}

  public static final Tool<Calculation, String> CALCULATE =
      Tool.read(
          "calculate",
          "Works out an arithmetic expression, to two decimal places.",
          Calculation.class,
          (db, args) -> Python.str(Arithmetic.evaluate(args.expression())));

  public static final Tool<Transfer, String> TRANSFER =
      Tool.handoff(
              "transfer_to_human_agents",
              "Hands the customer over to a person. Use it only when the customer asks for one, or when"
                  + " the policy and the other tools cannot settle the request.",
              Transfer.class,
              "Transfer successful")
          .spokenOf(
              Act.of(
                      "handed over",
                      "you, chat, conversation, case, call, request, complaint, matter")
                  .also("raised, reported, sent"));

  private CommonTools() {}
}
