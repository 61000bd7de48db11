/** Measures Parley against a scripted server and a bare client, and a model's server under load. */
@NullMarked
package dev.parley.engine.bench;

import org.jspecify.annotations.NullMarked;
