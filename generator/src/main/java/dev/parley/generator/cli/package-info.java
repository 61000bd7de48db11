/** The command line of generator.jar. */
@NullMarked
package dev.parley.generator.cli;

import org.jspecify.annotations.NullMarked;
