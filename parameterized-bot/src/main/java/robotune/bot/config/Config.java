package robotune.bot.config;

import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import robotune.text.ConfigException;
import robotune.text.PropertiesText;
import robotune.text.ValueText;

/** A checked value for every declared parameter. */
public final class Config {
  // Enough for the parser to see that a text is too long, at four bytes a character.
  private static final int MAX_BYTES = 4 * (PropertiesText.MAX_LENGTH + 1);

  private final Map<String, String> values = new LinkedHashMap<>();

  private Config() {}

  /** The file's config, read as Robocode's sandbox allows. No file means the defaults. */
  public static Config read(List<BotParameter> parameters, File file) {
    byte[] bytes = new byte[(int) Math.min(file.length(), MAX_BYTES)];
    if (bytes.length > 0) {
      try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
        in.readFully(bytes);
      } catch (IOException e) {
        throw new ConfigException("Cannot read " + file.getName() + ": " + e.getMessage());
      }
    }
    return parse(parameters, file.getName(), PropertiesText.decode(bytes));
  }

  /**
   * Reads a config. A missing key takes its default.
   *
   * @throws ConfigException for an unknown key or a value that its declaration does not allow
   */
  public static Config parse(List<BotParameter> parameters, String fileName, String text) {
    Config config = new Config();
    Map<String, BotParameter> declared = new LinkedHashMap<>();
    for (BotParameter parameter : parameters) {
      declared.put(parameter.name(), parameter);
      config.values.put(parameter.name(), parameter.defaultValue());
    }
    Map<String, Integer> lines = new LinkedHashMap<>();
    for (PropertiesText.Entry entry : PropertiesText.parse(fileName, text)) {
      BotParameter parameter = declared.get(entry.key());
      if (parameter == null) {
        throw ValueText.unknownKey(fileName, entry, declared.keySet());
      }
      config.values.put(entry.key(), canonical(parameter, fileName, entry));
      lines.put(entry.key(), entry.line());
    }
    for (BotParameter parameter : declared.values()) {
      String ceiling = parameter.notAbove();
      if (ceiling != null) {
        ValueText.requireOrder(fileName, parameter.name(), ceiling, config.values, lines);
      }
    }
    return config;
  }

  /** Every declared key with its value as canonical text, in config-file order. */
  public Map<String, String> values() {
    return Collections.unmodifiableMap(values);
  }

  public String choice(BotParameter parameter) {
    return text(parameter.name());
  }

  public boolean isOn(BotParameter toggle) {
    return Boolean.parseBoolean(choice(toggle));
  }

  public double number(BotParameter parameter) {
    return Double.parseDouble(text(parameter.name()));
  }

  public int integer(BotParameter parameter) {
    return (int) number(parameter);
  }

  /** An angle declared in degrees, in the radians that the bot works in. */
  public double radians(BotParameter degrees) {
    return number(degrees) * Math.PI / 180;
  }

  private String text(String name) {
    return Objects.requireNonNull(values.get(name), name);
  }

  private static String canonical(
      BotParameter parameter, String fileName, PropertiesText.Entry entry) {
    boolean whole = parameter.kind() == BotParameter.Kind.INTEGER;
    return parameter.kind() == BotParameter.Kind.CHOICE
        ? ValueText.choice(fileName, entry, parameter.choices())
        : ValueText.number(fileName, entry, parameter.min(), parameter.max(), whole);
  }
}
