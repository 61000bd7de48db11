/**
 * Opens the simulation to an agent outside the process: over HTTP, through MCP, or in a terminal.
 */
@NullMarked
package dev.parley.engine.serve;

import org.jspecify.annotations.NullMarked;
