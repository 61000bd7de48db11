/** The bank's figures and formulas, from which its tools, policy and articles all draw. */
@NullMarked
package dev.parley.domains.banking.rules;

import org.jspecify.annotations.NullMarked;
