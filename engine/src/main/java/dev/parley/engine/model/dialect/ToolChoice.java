package dev.parley.engine.model.dialect;

/** Whether a model that has tools may also answer in words. */
public enum ToolChoice {
  AUTO,
  REQUIRED
}
