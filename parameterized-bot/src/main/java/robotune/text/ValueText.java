package robotune.text;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Checks values as people type them, and gives their canonical text. */
public final class ValueText {
  // Double.parseDouble alone would also take NaN, Infinity, hexadecimal and "3d".
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

  private ValueText() {}

  /** A number's canonical text: no exponent, no trailing zero, a point in every locale. */
  public static String format(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  public static String choice(String fileName, PropertiesText.Entry entry, List<String> choices) {
    // Choices may differ only in case.
    if (choices.contains(entry.value())) {
      return entry.value();
    }
    for (String choice : choices) {
      if (choice.equalsIgnoreCase(entry.value())) {
        return choice;
      }
    }
    String problem =
        Suggestions.nearest(entry.value(), choices)
            .map(nearest -> "is not a choice (did you mean " + nearest + "?)")
            .orElse("is not a choice");
    throw refusal(fileName, entry, problem, "one of " + String.join(", ", choices));
  }

  public static String number(
      String fileName, PropertiesText.Entry entry, double min, double max, boolean whole) {
    String value = entry.value();
    String problem;
    if (NUMBER.matcher(value).matches()) {
      double number = Double.parseDouble(value);
      if (number < min || number > max) {
        problem = "is out of range";
      } else if (whole && number != Math.rint(number)) {
        problem = "has a fraction";
      } else {
        return format(number);
      }
    } else if (NUMBER.matcher(value.replace(',', '.')).matches()) {
      problem = "has a comma, but numbers take a decimal point and no thousands separator";
    } else {
      problem = "is not a number";
    }
    String kind = whole ? "a whole number" : "a number";
    throw refusal(fileName, entry, problem, kind + " from " + format(min) + " to " + format(max));
  }

  public static ConfigException unknownKey(
      String fileName, PropertiesText.Entry entry, Collection<String> known) {
    String advice =
        Suggestions.nearest(entry.key(), known)
            .map(nearest -> "Did you mean " + nearest + "?")
            .orElse("There is no such setting; remove it.");
    return new ConfigException(
        fileName, entry.line(), "unknown key \"" + entry.key() + "\". " + advice);
  }

  /**
   * Refuses a config in which the key {@code low} is above the key {@code high}.
   *
   * @param lines where the file sets each key that it does
   */
  public static void requireOrder(
      String fileName,
      String low,
      String high,
      Map<String, String> values,
      Map<String, Integer> lines) {
    String lower = Objects.requireNonNull(values.get(low), low);
    String higher = Objects.requireNonNull(values.get(high), high);
    if (Double.parseDouble(lower) > Double.parseDouble(higher)) {
      int line = lines.getOrDefault(low, lines.getOrDefault(high, 1));
      String clash = low + " = " + lower + " is above " + high + " = " + higher;
      throw new ConfigException(fileName, line, clash + ". Lower the first or raise the second.");
    }
  }

  private static ConfigException refusal(
      String fileName, PropertiesText.Entry entry, String problem, String allowed) {
    String cause = problem;
    if (entry.value().isEmpty()) {
      cause = "has no value";
    } else if (entry.value().indexOf('#') >= 0) {
      cause = "has a comment in it, and a comment needs a line of its own";
    }
    String setting = entry.key() + " = \"" + entry.value() + "\" ";
    return new ConfigException(fileName, entry.line(), setting + cause + ". Use " + allowed + ".");
  }
}
