/** The command line of generator.jar, and what it shares with the engine's. */
@NullMarked
package dev.parley.generator.cli;

import org.jspecify.annotations.NullMarked;
