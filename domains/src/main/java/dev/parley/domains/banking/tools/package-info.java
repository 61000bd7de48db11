/** The agent's tools. They enforce what a back end would, and never the agent's policy. */
@NullMarked
package dev.parley.domains.banking.tools;

import org.jspecify.annotations.NullMarked;
