package robotune.tuning;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import robotune.battle.RobotJar;
import robotune.battle.RobotValues;
import robotune.space.Parameter;

/**
 * The robot being tuned, and how a config reaches it.
 *
 * @param propertiesFile the file in its data folder that takes the keys that set no field
 * @param parameters all that a config of it holds, tuned or not, each choice before those that
 *     depend on it
 */
public record Subject(RobotJar robot, String propertiesFile, List<Parameter> parameters) {

  /** How the values of a config, by parameter name, are handed to the robot. */
  public RobotValues values(Map<String, String> config) {
    Map<String, String> fields = new LinkedHashMap<>();
    StringBuilder properties = new StringBuilder();
    for (Parameter parameter : parameters) {
      String value = config.get(parameter.name());
      if (value != null && parameter.field() != null) {
        fields.put(parameter.field(), value);
      } else if (value != null) {
        properties.append(parameter.name()).append('=').append(value).append('\n');
      }
    }
    return new RobotValues(
        properties.isEmpty() ? Map.of() : Map.of(propertiesFile, properties.toString()), fields);
  }
}
