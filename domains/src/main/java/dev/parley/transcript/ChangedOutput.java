package dev.parley.transcript;

/**
 * A tool's output that is not what was stored.
 *
 * @param message its index in the replayed transcript
 * @param recorded empty for an error whose text was not kept
 * @param matters whether a write came out differently, beyond layout or the wording of an error
 */
public record ChangedOutput(
    int message, ToolCall call, String recorded, String replayed, boolean matters) {}
