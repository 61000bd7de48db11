/** What the kinds share whose tools and data are in this process, so that calls can be replayed. */
@NullMarked
package dev.parley.engine.benchmark.local;

import org.jspecify.annotations.NullMarked;
