/** What a business must supply, and a domain with its data loaded. */
@NullMarked
package dev.parley.domain;

import org.jspecify.annotations.NullMarked;
