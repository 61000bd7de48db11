/**
 * Talks to model servers: any provider, three dialects, retries, and adaptive concurrency.
 *
 * <p>This package is what callers use. Below it, {@code config} reads names, arguments and keys,
 * {@code dialect} writes requests and reads replies, {@code limit} paces and retries, and {@code
 * http} sends.
 *
 * <pre>{@code
 * // Once a run. These are safe to share between threads.
 * Variables variables = Variables.load(System.getenv(), Path.of(".env"));
 * Endpoint agent = Endpoint.resolve("agent", "openai/gpt-4.1", argsJson, variables);
 * Models models = new Models(List.of(agent), Models.Options.defaults().withCeiling(100));
 * Prompt prompt = agent.prompt(policy, tools, ToolChoice.AUTO);
 *
 * // Once a lane, shared by its roles. A call completes on the context that made it.
 * ModelClient client = models.client(vertx);
 * client.probe(prompt);
 *
 * // Once a conversation and role.
 * History history = prompt.open(Party.AGENT, taskSuffix, trialSeed);
 * history.add(message); // Every message of the transcript, except this model's own replies.
 * client.send(history).onSuccess(reply -> history.add(reply));
 * }</pre>
 *
 * <p>A {@link dev.parley.engine.model.Reply} survives {@code Json}, so a history is rebuilt from a
 * journal by the same calls of {@code add}, with no network. What the model did wrong is an {@link
 * dev.parley.engine.model.Outcome}; what the provider did wrong is a failed future that holds a
 * {@link dev.parley.engine.model.ModelFailure}. Neither ever holds a key. Open a conversation only
 * while fewer than {@link dev.parley.engine.model.Models#conversations()} are open.
 *
 * <p>A judge needs no conversation: {@code client.send(judge.prompt(rubric).ask(question))}.
 */
@NullMarked
package dev.parley.engine.model;

import org.jspecify.annotations.NullMarked;
