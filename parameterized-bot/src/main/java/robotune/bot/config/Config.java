package robotune.bot.config;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A checked value for every declared parameter. */
public final class Config {
  private final Map<String, String> values = new LinkedHashMap<>();

  private Config() {}

  /**
   * Reads a config. A missing key takes its default.
   *
   * @throws ConfigException for an unknown key or a value that its declaration does not allow
   */
  public static Config parse(String fileName, String text) {
    return of(fileName, PropertiesText.parse(fileName, text), Parameters.all());
  }

  /** Checks entries against any robot's declarations, as {@link #parse} does against the bot's. */
  public static Config of(
      String fileName, List<PropertiesText.Entry> entries, List<Parameter> parameters) {
    Config config = new Config();
    Map<String, Parameter> declared = new LinkedHashMap<>();
    for (Parameter parameter : parameters) {
      declared.put(parameter.name(), parameter);
      config.values.put(parameter.name(), parameter.defaultValue());
    }
    Map<String, Integer> lines = new LinkedHashMap<>();
    for (PropertiesText.Entry entry : entries) {
      Parameter parameter = declared.get(entry.key());
      if (parameter == null) {
        String advice =
            Suggestions.nearest(entry.key(), declared.keySet())
                .map(nearest -> "Did you mean " + nearest + "?")
                .orElse("The robot has no such parameter; remove it.");
        throw new ConfigException(
            fileName, entry.line(), "unknown key \"" + entry.key() + "\". " + advice);
      }
      config.values.put(entry.key(), Values.canonical(parameter, fileName, entry));
      lines.put(entry.key(), entry.line());
    }
    for (Parameter parameter : declared.values()) {
      String ceiling = parameter.notAbove();
      if (ceiling != null) {
        config.requireOrder(parameter.name(), ceiling, fileName, lines);
      }
    }
    return config;
  }

  /** Every declared key with its value as canonical text, in config-file order. */
  public Map<String, String> values() {
    return Collections.unmodifiableMap(values);
  }

  public String choice(Parameter parameter) {
    return text(parameter.name());
  }

  public boolean isOn(Parameter toggle) {
    return Boolean.parseBoolean(choice(toggle));
  }

  public double number(Parameter parameter) {
    return Double.parseDouble(text(parameter.name()));
  }

  public int integer(Parameter parameter) {
    return (int) number(parameter);
  }

  /** An angle declared in degrees, in the radians that the bot works in. */
  public double radians(Parameter degrees) {
    return number(degrees) * Math.PI / 180;
  }

  private String text(String name) {
    return Objects.requireNonNull(values.get(name), name);
  }

  private void requireOrder(String low, String high, String fileName, Map<String, Integer> lines) {
    if (Double.parseDouble(text(low)) > Double.parseDouble(text(high))) {
      int line = lines.getOrDefault(low, lines.getOrDefault(high, 1));
      String clash = low + " = " + text(low) + " is above " + high + " = " + text(high);
      throw new ConfigException(fileName, line, clash + ". Lower the first or raise the second.");
    }
  }
}
