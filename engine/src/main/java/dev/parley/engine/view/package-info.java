/** The web viewer, and the offline report that is made of the same pages. */
@NullMarked
package dev.parley.engine.view;

import org.jspecify.annotations.NullMarked;
