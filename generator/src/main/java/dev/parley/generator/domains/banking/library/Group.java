package dev.parley.generator.domains.banking.library;

/** Customers whom a circular can address, by something that the agent's screen shows. */
public enum Group {
  SENIORS("senior citizens"),
  BORROWERS("customers who have a loan"),
  INSURED("customers who hold an insurance policy"),
  TRADERS("customers who have a current account");

  private final String addressee;

  Group(String addressee) {
    this.addressee = addressee;
  }

  public String addressee() {
    return addressee;
  }
}
