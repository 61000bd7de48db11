/** Spreads one run over many machines: through Redis, or as shards that are merged afterwards. */
@NullMarked
package dev.parley.engine.fleet;

import org.jspecify.annotations.NullMarked;
