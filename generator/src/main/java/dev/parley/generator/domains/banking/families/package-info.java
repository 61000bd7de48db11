/** The bank's fifty families of tasks. */
@NullMarked
package dev.parley.generator.domains.banking.families;

import org.jspecify.annotations.NullMarked;
