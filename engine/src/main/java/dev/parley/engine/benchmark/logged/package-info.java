/** Logged chats, which can be read and checked but not played or scored. */
@NullMarked
package dev.parley.engine.benchmark.logged;

import org.jspecify.annotations.NullMarked;
