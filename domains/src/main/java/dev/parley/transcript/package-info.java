/** What was said and called in one conversation, and how it ended. */
@NullMarked
package dev.parley.transcript;

import org.jspecify.annotations.NullMarked;
