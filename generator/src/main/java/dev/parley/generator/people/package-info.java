/** What the airline and the shop share: synthetic Americans, and how their requests are listed. */
@NullMarked
package dev.parley.generator.people;

import org.jspecify.annotations.NullMarked;
