/** What a business must supply, and the loaded benchmark that the engine runs. */
@NullMarked
package dev.parley.domain;

import org.jspecify.annotations.NullMarked;
