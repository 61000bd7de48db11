package dev.parley.engine.judge;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One conversation's score: a line of {@code ratings.jsonl}.
 *
 * @param started when the conversation began, which tells it from another in the same place
 * @param score null if none of the judge's replies could be read
 * @param reason the judge's own, or its last reply if that could not be read
 * @param system the name of the file, beside this one, with the judge's instructions
 * @param input what the judge was asked
 */
public record Rating(
    String taskId,
    int trial,
    Instant started,
    @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Double score,
    String reason,
    @Nullable String system,
    @Nullable String input) {}
