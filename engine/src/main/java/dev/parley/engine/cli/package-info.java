/** The commands of engine.jar. */
@NullMarked
package dev.parley.engine.cli;

import org.jspecify.annotations.NullMarked;
