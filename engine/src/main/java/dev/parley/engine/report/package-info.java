/** A run's figures and conversations, written for people and for other programs. */
@NullMarked
package dev.parley.engine.report;

import org.jspecify.annotations.NullMarked;
