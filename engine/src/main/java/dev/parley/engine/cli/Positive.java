package dev.parley.engine.cli;

import java.math.BigDecimal;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Converters for the options that must be above zero. */
final class Positive {
  private Positive() {}

  static final class Whole implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("0*[1-9]\\d{0,8}")) {
        throw new TypeConversionException(
            "'" + text + "' is not a whole number from 1 to 999999999");
      }
      return Integer.valueOf(text);
    }
  }

  /** Percentage points. */
  static final class Points implements ITypeConverter<BigDecimal> {
    @Override
    public BigDecimal convert(String text) {
      BigDecimal points = new Decimal().convert(text.replaceFirst("%$", ""));
      if (points.compareTo(BigDecimal.valueOf(100)) > 0) {
        throw new TypeConversionException("'" + text + "' is more than 100 points");
      }
      return points;
    }
  }

  static final class Decimal implements ITypeConverter<BigDecimal> {
    @Override
    public BigDecimal convert(String text) {
      if (!text.matches("(\\d{1,12}\\.?\\d{0,20}|\\.\\d{1,20})([eE]-?\\d)?")
          || new BigDecimal(text).signum() == 0) {
        throw new TypeConversionException("'" + text + "' is not a number above zero");
      }
      return new BigDecimal(text);
    }
  }
}
