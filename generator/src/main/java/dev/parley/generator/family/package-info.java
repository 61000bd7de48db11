/** What a business supplies to the generator: its world, its policy and its families of tasks. */
@NullMarked
package dev.parley.generator.family;

import org.jspecify.annotations.NullMarked;
