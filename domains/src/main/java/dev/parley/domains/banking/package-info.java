/** An Indian retail bank, after NPCI's TauIndianBankBench. */
@NullMarked
package dev.parley.domains.banking;

import org.jspecify.annotations.NullMarked;
