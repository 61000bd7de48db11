package dev.parley.tool;

import dev.parley.value.Api;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The value that an argument takes when it is left out, such as {@code "10"} or {@code "all"}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
@Api
public @interface Default {
  String value();
}
