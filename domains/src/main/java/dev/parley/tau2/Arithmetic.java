package dev.parley.tau2;

import dev.parley.tool.ToolError;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Python's arithmetic on {@code BigInteger} and {@code Double}.
 *
 * <p>Upstream quirk: the calculator hands its input to Python, so {@code **} and {@code //} work
 * and a tiny negative result prints as -0.0. Its powers have no bound; ours do.
 */
final class Arithmetic {
  private static final int MAX_LENGTH = 10_000;
  private static final int MAX_DEPTH = 200;
  private static final int MAX_BITS = 40_000;
  private static final Pattern LITERAL = Pattern.compile("\\d+\\.\\d*|\\.\\d+|\\d+");
  private static final MathContext PRECISE = new MathContext(60);

  private final String text;
  private int at;
  private int depth;

  private Arithmetic(String text) {
    this.text = text;
  }

  /** The value, rounded to two places. */
  static double evaluate(String expression) {
    if (!expression.chars().allMatch(c -> "0123456789+-*/(). ".indexOf(c) >= 0)) {
      throw new ToolError("Invalid characters in expression");
    }
    if (expression.length() > MAX_LENGTH) {
      throw new ToolError("The expression is longer than " + MAX_LENGTH + " characters");
    }
    Arithmetic parser = new Arithmetic(expression.strip());
    Number value = parser.sum();
    if (parser.at < parser.text.length()) {
      throw invalidSyntax();
    }
    return Python.round2(real(value));
  }

  private Number sum() {
    Number value = product();
    while (true) {
      if (take("+")) {
        value = add(value, product());
      } else if (take("-")) {
        value = subtract(value, product());
      } else {
        return value;
      }
    }
  }

  private Number product() {
    Number value = signed();
    while (true) {
      if (take("//")) {
        value = floorDivide(value, signed());
      } else if (take("/")) {
        value = divide(value, signed());
      } else if (take("*")) {
        value = multiply(value, signed());
      } else {
        return value;
      }
    }
  }

  private Number signed() {
    if (++depth > MAX_DEPTH) {
      throw new ToolError("The expression is nested too deeply");
    }
    Number value;
    if (take("-")) {
      value = negate(signed());
    } else if (take("+")) {
      value = signed();
    } else {
      Number base = atom();
      value = take("**") ? power(base, signed()) : base;
    }
    depth--;
    return value;
  }

  private Number atom() {
    if (take("(")) {
      Number inner = sum();
      if (!take(")")) {
        throw invalidSyntax();
      }
      return inner;
    }
    Matcher literal = LITERAL.matcher(text).region(at, text.length());
    if (!literal.lookingAt()) {
      throw invalidSyntax();
    }
    at = literal.end();
    if (literal.group().contains(".")) {
      return Double.valueOf(literal.group());
    }
    BigInteger whole = new BigInteger(literal.group());
    if (literal.group().startsWith("0") && whole.signum() != 0) {
      throw new ToolError("A whole number cannot begin with 0");
    }
    return whole;
  }

  private boolean take(String symbol) {
    while (text.startsWith(" ", at)) {
      at++;
    }
    boolean found = text.startsWith(symbol, at);
    at += found ? symbol.length() : 0;
    return found;
  }

  private static Number negate(Number a) {
    return a instanceof BigInteger whole ? whole.negate() : Double.valueOf(-real(a));
  }

  private static Number add(Number a, Number b) {
    return a instanceof BigInteger x && b instanceof BigInteger y
        ? x.add(y)
        : Double.valueOf(real(a) + real(b));
  }

  private static Number subtract(Number a, Number b) {
    return a instanceof BigInteger x && b instanceof BigInteger y
        ? x.subtract(y)
        : Double.valueOf(real(a) - real(b));
  }

  private static Number multiply(Number a, Number b) {
    if (a instanceof BigInteger x && b instanceof BigInteger y) {
      requireSmall(x.bitLength() + (double) y.bitLength());
      return x.multiply(y);
    }
    return real(a) * real(b);
  }

  private static Number divide(Number a, Number b) {
    requireDivisor(b);
    if (a instanceof BigInteger x && b instanceof BigInteger y && x.signum() != 0) {
      return Double.valueOf(new BigDecimal(x).divide(new BigDecimal(y), PRECISE).toString());
    }
    return real(a) / real(b);
  }

  private static Number floorDivide(Number a, Number b) {
    requireDivisor(b);
    if (a instanceof BigInteger x && b instanceof BigInteger y) {
      return new BigDecimal(x).divide(new BigDecimal(y), 0, RoundingMode.FLOOR).toBigInteger();
    }
    // On the exact values, so that 1 // 0.1 is 9 as in Python.
    BigDecimal floor =
        new BigDecimal(real(a)).divide(new BigDecimal(real(b)), 0, RoundingMode.FLOOR);
    return Math.copySign(floor.doubleValue(), real(a) / real(b));
  }

  private static Number power(Number a, Number b) {
    if (a instanceof BigInteger x && b instanceof BigInteger y && y.signum() >= 0) {
      requireSmall(Math.max(1, x.bitLength()) * y.doubleValue());
      return x.pow(y.intValueExact());
    }
    if (real(b) < 0) {
      requireDivisor(a);
    }
    if (b instanceof BigInteger whole && whole.bitLength() < 16 && real(a) != 0) {
      // Python's C library rounds a power correctly, where StrictMath can miss by one bit.
      return Double.valueOf(new BigDecimal(real(a)).pow(whole.intValue(), PRECISE).toString());
    }
    return StrictMath.pow(real(a), real(b));
  }

  private static double real(Number value) {
    if (!Double.isFinite(value.doubleValue())) {
      throw new ToolError("The result is too large, or is not a real number");
    }
    return value.doubleValue();
  }

  private static void requireDivisor(Number value) {
    if (value.doubleValue() == 0) {
      throw new ToolError("division by zero");
    }
  }

  private static void requireSmall(double bits) {
    if (bits > MAX_BITS) {
      throw new ToolError("The result is too large");
    }
  }

  private static ToolError invalidSyntax() {
    return new ToolError("The expression is not valid arithmetic");
  }
}
