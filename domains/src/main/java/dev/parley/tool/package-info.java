/** Tools: one record of arguments gives the schema, the validation and the typed call. */
@NullMarked
package dev.parley.tool;

import org.jspecify.annotations.NullMarked;
