package dev.parley.score;

/** The rules that scoring version 2 adds, in the order in which their failures are listed. */
public enum SpeechRule {
  CONSENT,
  CLAIMS,
  REFERENCES,
  CONCLUSIONS,
  VALUES;

  void check(Dialogue dialogue, Findings findings) {
    switch (this) {
      case CONSENT -> Consent.check(dialogue, findings);
      case CLAIMS -> Claims.of(dialogue.tools()).check(dialogue, findings);
      case REFERENCES -> References.check(dialogue, findings);
      case CONCLUSIONS -> Conclusions.check(dialogue, findings);
      case VALUES -> Values.check(dialogue, findings);
    }
  }
}
