/** What both jars need to start: the command line, plugins, JVM tuning and the version. */
@NullMarked
package dev.parley.command;

import org.jspecify.annotations.NullMarked;
