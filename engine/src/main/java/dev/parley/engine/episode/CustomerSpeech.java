package dev.parley.engine.episode;

import dev.parley.transcript.Message;
import dev.parley.transcript.Party;
import dev.parley.transcript.StopToken;
import java.util.List;
import java.util.regex.Pattern;

/** Recognises, by their wording, the ways in which a simulated customer leaves its part. */
public final class CustomerSpeech {
  /** How many courtesies in a row make a loop. */
  public static final int LOOP = 3;

  private static final Pattern AGENTS_LINE =
      words(
          "(?:how|what) (?:else )?(?:can|may) I (?:help|assist|do for|be of (?:help|service|assistance))(?: you)?(?: with)?"
              + "(?= ?(?:today|further|your|[?.!]|$))",
          "any(?:thing| ?way)(?: else)?(?: that)? I can (?:help you|assist|do for you|help with)",
          "(?:can|may) I (?:help|assist) you with anything",
          "thank(?:s| you) for (?:contacting|choosing|reaching out to us|calling (?:us|our)|banking with)",
          "(?:happy|glad|here) to (?:help|assist) you",
          "I(?: can| will|['’]ll) (?:certainly )?(?:help|assist) you with your",
          "I(?: am|['’]m) (?:an?|the|your) (?:\\w+ ){0,2}(?:assistant|language model|(?:service|support) (?:agent|representative))",
          "(?:provide|share|confirm|verify|tell me|give me|have)(?: me with)? your (?:\\w+ )?"
              + "(?:(?:account|card|booking|order|reservation|customer|user) (?:number|id|details)|date of birth|identity)",
          "your (?:card|account|order|booking|reservation|refund) has been \\w+ed",
          "I(?: have|['’]ve) (?:successfully )?(?:blocked|cancell?ed|updated|processed|booked|checked) your",
          "aapki (?:kya|kaise) (?:madad|sahayata) kar sakt[ai]",
          "\\A\\W{0,4}(?:agent|assistant)(?=\\W{0,2}:)");

  /** Uses of "my" and "me" that an agent makes too. */
  private static final Pattern AGENTS_FIRST_PERSON =
      words("my (?:name|pleasure|apologies|best)", "(?:let|allow|provide|give|tell|with) me");

  private static final Pattern OWN_BUSINESS =
      words(
          "my|mine|me|mer[aei]|mujhe",
          "I(?: want| need| would like|['’]d like) (?!your|to (?:help|assist|verify))\\w+");

  private static final Pattern PLEA =
      words(
          "(?:help|assist) me(?! (?:to )?(?:find|locate|verify|identify|understand))",
          "I need (?:some |your )?(?:help|assistance)",
          "my (?:\\w+ )?(?:account|card|order|booking|balance|flight|reservation)");

  private static final Pattern FAREWELL =
      words(
          "good ?bye|bye|take care|you too|same to you|likewise|see you|farewell|alvida|अलविदा",
          "have an? \\w+ (?:day|one|evening|night|weekend|trip|rest)",
          "that(?:['’]s| is| was| will be|['’]ll be) (?:all|everything)|nothing else");
  private static final Pattern THANKS =
      words(
          "thanks?|thx|appreciated?|grateful|welcome|cheers|dhanya[vw]aa?d|shukriya|धन्यवाद|शुक्रिया");
  private static final Pattern FILLER =
      words("I|you|your|re|it|so|very|really|much|many|a|lot|again|once|and|for|all|the|help");
  private static final Pattern NOD =
      Pattern.compile("(?i)\\P{L}*+(?:(?:ok(?:ay)?|great|alright|will do|got it)\\P{L}*+){0,3}");
  private static final Pattern PROMISE_TO_RETURN =
      Pattern.compile(
          "(?i)\\b(?:if|should|all|everything|what) I(?: ever)? (?:need|want)(?:ed)?\\b");
  private static final Pattern REQUEST =
      Pattern.compile(
          "(?i)[?？]|\\b(?:please|kindly|want|need|also|but|still|instead|next|one more|would like|['’]d like"
              + "|(?:can|could|would) you|tell me|let me know)\\b");
  private static final Pattern ANYTHING_ELSE =
      words("any(?:thing)? (?:else|more|other|further)", "(?:let me|let us) know if|feel free");
  private static final Pattern QUESTION =
      Pattern.compile("(?i)[?？]|\\b(?:please|kindly) (?:confirm|provide|share|tell|give|reply)\\b");

  private CustomerSpeech() {}

  /** Whether the words are a service agent's, with nothing of the customer's own among them. */
  public static boolean speaksAsAgent(String text) {
    return AGENTS_LINE.matcher(StopToken.without(text)).find()
        && !OWN_BUSINESS.matcher(AGENTS_FIRST_PERSON.matcher(text).replaceAll("")).find();
  }

  /** Whether the agent's words are a customer's, which invites the customer to be the agent. */
  static boolean asksForHelp(String said) {
    return PLEA.matcher(said).find();
  }

  /** Whether the agent's message asks something other than "is there anything else?". */
  static boolean awaitsAnswer(String heard) {
    return QUESTION.matcher(heard).find()
        && !ANYTHING_ELSE.matcher(heard).find()
        && !FAREWELL.matcher(heard).find();
  }

  /**
   * Whether the customer only thanks or takes leave. Thanks beside an answer are more than that.
   */
  static boolean isCourtesy(String text, String heard) {
    if (REQUEST.matcher(PROMISE_TO_RETURN.matcher(text).replaceAll("")).find()) {
      return false;
    }
    return FAREWELL.matcher(text).find()
        || isBareCourtesy(text)
        || (!awaitsAnswer(heard)
            && text.chars().noneMatch(Character::isDigit)
            && (THANKS.matcher(text).find() || NOD.matcher(text).matches()));
  }

  /** Whether thanks or a farewell are all that the words hold. */
  static boolean isBareCourtesy(String text) {
    String rest = THANKS.matcher(FAREWELL.matcher(text).replaceAll("")).replaceAll("");
    return rest.length() < text.length()
        && FILLER.matcher(rest).replaceAll("").codePoints().noneMatch(Character::isLetterOrDigit);
  }

  /**
   * How many of the customer's latest messages, up to {@link #LOOP}, are only courtesies or an
   * agent's lines. A tool call ends the count.
   */
  public static int idleTurns(List<Message> messages) {
    int turns = 0;
    for (int at = messages.size() - 1;
        at >= 0 && turns < LOOP && messages.get(at) instanceof Message.Text said;
        at--) {
      if (said.party() == Party.CUSTOMER) {
        if (!isCourtesy(said.text(), heardBefore(messages, at)) && !speaksAsAgent(said.text())) {
          break;
        }
        turns++;
      }
    }
    return turns;
  }

  /** The agent's words just before this place, or none. */
  public static String heardBefore(List<Message> messages, int at) {
    return at > 0
            && messages.get(at - 1) instanceof Message.Text said
            && said.party() == Party.AGENT
        ? said.text()
        : "";
  }

  private static Pattern words(String... phrases) {
    return Pattern.compile("(?i)(?<!\\p{L})(?:" + String.join("|", phrases) + ")(?!\\p{L})");
  }
}
