/** Plans a run, admits its episodes to the lanes, and stops it so that it can be resumed. */
@NullMarked
package dev.parley.engine.run;

import org.jspecify.annotations.NullMarked;
