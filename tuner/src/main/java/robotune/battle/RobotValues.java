package robotune.battle;

import java.util.Map;

/**
 * The values that reach the tuned robot before a battle.
 *
 * @param dataFiles text to put in its data folder, by file name
 * @param fields values for static fields, by names such as {@code my.Bot.step} and {@code
 *     my.Bot$Gun.powers[2]} (the class by its binary name); set just after the class's own
 *     initialiser
 * @param loopLimit how often its loops may go round in one turn before it counts as hung; 0 leaves
 *     them uncounted
 */
public record RobotValues(
    Map<String, String> dataFiles, Map<String, String> fields, long loopLimit) {
  public static final RobotValues NONE = new RobotValues(Map.of(), Map.of());

  public RobotValues(Map<String, String> dataFiles, Map<String, String> fields) {
    this(dataFiles, fields, 0);
  }

  public RobotValues withLoopLimit(long limit) {
    return new RobotValues(dataFiles, fields, limit);
  }
}
