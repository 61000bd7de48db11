/**
 * The seam between the engine and the kinds of benchmark. A kind owns its rules of turn-taking, its
 * prompts, built-in players, tools, scoring and files. Each is a package below this one, listed in
 * {@code META-INF/services}, and the rest of the engine reaches it only through these types.
 */
@NullMarked
package dev.parley.engine.benchmark;

import org.jspecify.annotations.NullMarked;
