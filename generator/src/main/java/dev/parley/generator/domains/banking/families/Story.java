package dev.parley.generator.domains.banking.families;

import dev.parley.generator.family.Scenario;
import dev.parley.generator.random.Rng;

/** The families of one part of the bank. Each has a method here that draws one of its tasks. */
abstract class Story {
  final Stage stage;
  final Scenario scenario;
  final Steps steps;
  final Rng rng;

  Story(Stage stage) {
    this.stage = stage;
    this.scenario = stage.scenario;
    this.steps = new Steps(stage);
    this.rng = stage.rng;
  }
}
