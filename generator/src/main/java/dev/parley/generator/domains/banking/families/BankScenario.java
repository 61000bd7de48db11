package dev.parley.generator.domains.banking.families;

import dev.parley.generator.family.Scenario;
import dev.parley.generator.random.Rng;

/** The families of one part of the bank. Each has a method here that draws one of its tasks. */
abstract class BankScenario {
  final CustomerSetup setup;
  final Scenario scenario;
  final BankSteps steps;
  final Rng rng;

  BankScenario(CustomerSetup setup) {
    this.setup = setup;
    this.scenario = setup.scenario;
    this.steps = new BankSteps(setup);
    this.rng = setup.rng;
  }
}
