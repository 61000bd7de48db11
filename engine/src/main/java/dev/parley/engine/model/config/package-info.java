/** Turns a model's name, its arguments and the environment into an address, keys and fields. */
@NullMarked
package dev.parley.engine.model.config;

import org.jspecify.annotations.NullMarked;
