/**
 * Has a judge rate stored conversations, audits it against verified outcomes, and gates a release.
 */
@NullMarked
package dev.parley.engine.judge;

import org.jspecify.annotations.NullMarked;
