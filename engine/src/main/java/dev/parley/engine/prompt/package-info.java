/** What each player is told: instructions, the policy, the brief and the tools. */
@NullMarked
package dev.parley.engine.prompt;

import org.jspecify.annotations.NullMarked;
