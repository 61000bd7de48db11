/**
 * Reaches a back end in another program, over MCP or an OpenAPI description. Nothing here sends a
 * call twice, blocks its caller, or waits or reads without a limit.
 */
@NullMarked
package dev.parley.engine.benchmark.remote;

import org.jspecify.annotations.NullMarked;
