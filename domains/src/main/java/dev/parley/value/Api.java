package dev.parley.value;

import java.lang.annotation.Documented;

/**
 * Marks a type, with the public types nested in it, as Parley's Java API: a program that uses it
 * keeps working in later releases. Any other type is internal, even if it is public.
 */
@Documented
public @interface Api {}
