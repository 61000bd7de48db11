/** Imports logged chats as a run, ranks them by what was found, and makes a task of one. */
@NullMarked
package dev.parley.engine.review;

import org.jspecify.annotations.NullMarked;
