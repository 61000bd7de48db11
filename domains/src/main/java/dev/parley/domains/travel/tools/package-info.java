/** The nine shapes that turn the catalogue into tools, and the two tools of memory. */
@NullMarked
package dev.parley.domains.travel.tools;

import org.jspecify.annotations.NullMarked;
