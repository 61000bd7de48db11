package dev.parley.task;

import dev.parley.value.Api;
import java.util.List;

/**
 * One of the things that a task's customer wants. The share of them met is reported beside the
 * reward.
 *
 * @param part the part of the business that it is reported under, such as a service
 * @param steps the ids of the actions that it needs
 * @param facts what the agent must say for it
 */
@Api
public record Goal(String part, List<String> steps, List<Fact> facts) {}
