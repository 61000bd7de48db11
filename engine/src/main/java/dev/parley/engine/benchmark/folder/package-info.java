/**
 * A user's own business: a folder with a {@code parley.yaml}, a policy and tasks. Its tools run in
 * the user's back end, and its conversations are scored from their recorded results.
 */
@NullMarked
package dev.parley.engine.benchmark.folder;

import org.jspecify.annotations.NullMarked;
