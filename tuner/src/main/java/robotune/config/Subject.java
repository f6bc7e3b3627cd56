package robotune.config;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import robotune.battle.RobotJar;
import robotune.battle.RobotValues;
import robotune.space.Parameter;

/**
 * The robot being tuned, and how a config reaches it.
 *
 * @param propertiesFile the file in its data folder that takes the keys that set no field
 * @param parameters all that a config of it holds, tuned or not, each choice before those that
 *     depend on it
 * @param defaults the robot's own values, for the keys that a config leaves out
 */
public record Subject(
    RobotJar robot,
    String propertiesFile,
    List<Parameter> parameters,
    Map<String, String> defaults) {
  public static final String PROPERTIES_FILE = "config.properties";
  public static final int MAX_PARAMETERS = 1000;

  private static final Pattern KEY_BREAKER = Pattern.compile("[ =:#!]");

  public Subject(RobotJar robot, String propertiesFile, List<Parameter> parameters) {
    this(robot, propertiesFile, parameters, Map.of());
  }

  /** How the values of a config, by parameter name, are handed to the robot. */
  public RobotValues values(Map<String, String> config) {
    Map<String, String> fields = new LinkedHashMap<>();
    StringBuilder properties = new StringBuilder();
    for (Parameter parameter : parameters) {
      String value = config.get(parameter.name());
      if (value != null && parameter.field() != null) {
        fields.put(parameter.field(), value);
      } else if (value != null) {
        properties.append(line(parameter.name(), value));
      }
    }
    return new RobotValues(
        properties.isEmpty() ? Map.of() : Map.of(propertiesFile, properties.toString()), fields);
  }

  /** A line of Java properties, in ASCII so that a robot can read it in any encoding. */
  public static String line(String key, String value) {
    String escapedKey = KEY_BREAKER.matcher(StringEscapeUtils.escapeJava(key)).replaceAll("\\\\$0");
    return escapedKey + "=" + StringEscapeUtils.escapeJava(value) + "\n";
  }
}
