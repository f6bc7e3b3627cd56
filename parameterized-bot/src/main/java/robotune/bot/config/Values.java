package robotune.bot.config;

import java.util.regex.Pattern;

/** Checks one typed value against its declaration and gives its canonical text. */
final class Values {
  // Double.parseDouble alone would also take NaN, Infinity, hexadecimal and "3d".
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

  private Values() {}

  static String canonical(Parameter parameter, String fileName, PropertiesText.Entry entry) {
    String value = entry.value();
    String problem;
    if (value.isEmpty()) {
      problem = "has no value";
    } else if (value.indexOf('#') >= 0) {
      problem = "has a comment in it, and a comment needs a line of its own";
    } else if (parameter.kind() == Parameter.Kind.CHOICE) {
      for (String choice : parameter.choices()) {
        if (choice.equalsIgnoreCase(value)) {
          return choice;
        }
      }
      problem =
          Suggestions.nearest(value, parameter.choices())
              .map(nearest -> "is not a choice (did you mean " + nearest + "?)")
              .orElse("is not a choice");
    } else if (NUMBER.matcher(value).matches()) {
      double number = Double.parseDouble(value);
      if (number < parameter.min() || number > parameter.max()) {
        problem = "is out of range";
      } else if (parameter.kind() == Parameter.Kind.INTEGER && number != Math.rint(number)) {
        problem = "has a fraction";
      } else {
        return Parameter.format(number);
      }
    } else if (NUMBER.matcher(value.replace(',', '.')).matches()) {
      problem = "has a comma, but numbers take a decimal point and no thousands separator";
    } else {
      problem = "is not a number";
    }
    String setting = entry.key() + " = \"" + value + "\" ";
    throw new ConfigException(
        fileName, entry.line(), setting + problem + ". Use " + allowed(parameter) + ".");
  }

  private static String allowed(Parameter parameter) {
    if (parameter.kind() == Parameter.Kind.CHOICE) {
      return "one of " + String.join(", ", parameter.choices());
    }
    String kind = parameter.kind() == Parameter.Kind.INTEGER ? "a whole number" : "a number";
    String low = Parameter.format(parameter.min());
    return kind + " from " + low + " to " + Parameter.format(parameter.max());
  }
}
