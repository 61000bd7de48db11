/** The bank's records and the tables that hold them. */
@NullMarked
package dev.parley.domains.banking.rows;

import org.jspecify.annotations.NullMarked;
