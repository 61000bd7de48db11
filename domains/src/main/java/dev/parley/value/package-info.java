/** Values that every other package shares: JSON, money, digests and the error for bad input. */
@NullMarked
package dev.parley.value;

import org.jspecify.annotations.NullMarked;
