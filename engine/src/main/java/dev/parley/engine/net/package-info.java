/** Event loops, and the checks that every server of ours makes. */
@NullMarked
package dev.parley.engine.net;

import org.jspecify.annotations.NullMarked;
