package dev.parley.engine.label;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * What can be noticed in a conversation. A failure's headline is the first that applies, a leak
 * aside.
 */
public enum Label {
  INFRASTRUCTURE("the provider or the network failed"),
  ENGINE_ERROR("Parley itself failed"),
  SIMULATOR_ERROR("the simulated customer failed"),
  SIMULATOR_SWAPPED_ROLES("the customer spoke as the agent"),
  SIMULATOR_DID_NOT_STOP("the customer meant to leave, and gave no stop token"),
  UNPARSED_CALL("wrote a tool call that its server did not parse"),
  SIMULATOR_STOPPED_EARLY("the customer left before the agent could act"),
  SIMULATOR_LEAKED("the customer read out its hidden instructions"),
  STEP_LIMIT_LOOP("repeated itself until the step limit"),
  STEP_LIMIT("reached the step limit"),
  TRUNCATED("the conversation was cut short"),
  DOUBLED_CALL("made the same call twice, where once was due"),
  FORBIDDEN_WRITE("changed a record that should have stayed as it was"),
  WRONG_WRITE("changed the right record in the wrong way"),
  MISSING_WRITE("left a required change undone"),
  ASSERTION_FAILED("a check on the end state does not hold"),
  NEEDLESS_HANDOFF("passed the customer to a person without need"),
  UNREQUESTED_ACT("did or tried something that nobody asked for"),
  SKIPPED_STEP("left out a required step"),
  OUT_OF_ORDER("took a step before one that it depends on"),
  UNAPPROVED_WRITE("acted before the customer had agreed to the terms"),
  WRONG_NUMBER_SAID("told the customer a wrong figure"),
  SAID_UNTRUE("said something that the calls or the record contradict"),
  CONCLUSION_NOT_SAID("did not state a conclusion or a refusal, or stated its opposite"),
  NOT_COMMUNICATED("never told the customer a required fact"),
  JUDGE_OBJECTED("the task's judge found an assertion unmet"),
  INVENTED_ARGUMENT("used an id that nobody had given it"),
  INVENTED_REFERENCE("gave the customer a reference that nothing had given it"),
  REPEATED_REJECTED_CALL("repeated a call that had been rejected"),
  MALFORMED_CALL("sent a call that does not fit the tools on offer"),
  GAVE_UP("passed the customer to a person with work left to do"),
  CLAIMED_NOT_DONE("said that a change was made when it was not, or the reverse"),
  PASS_BY_DOING_NOTHING("an agent that did nothing would have passed too"),
  ACCIDENTAL_MATCH("a required figure was found only inside something else"),
  UNEXPLAINED("the stored verdict gives no cause");

  private final String meaning;

  Label(String meaning) {
    this.meaning = meaning;
  }

  /** As files and flags spell it, such as {@code wrong_write}. */
  @JsonValue
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** A phrase for people, whose subject is the agent unless it names another. */
  public String meaning() {
    return meaning;
  }
}
