/** The product terms, circulars and merchant directory that the hard tasks search. */
@NullMarked
package dev.parley.generator.domains.banking.library;

import org.jspecify.annotations.NullMarked;
