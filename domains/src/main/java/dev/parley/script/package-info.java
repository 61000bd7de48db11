/** Players that need no model: the scripted customer and the built-in agents. */
@NullMarked
package dev.parley.script;

import org.jspecify.annotations.NullMarked;
