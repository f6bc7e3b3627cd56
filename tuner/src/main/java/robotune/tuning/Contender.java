package robotune.tuning;

import java.util.Map;
import robotune.battle.RobotValues;
import robotune.config.Subject;

/**
 * A robot with its values, ready to be scored.
 *
 * @param label as the user gave it, or else the robot's name
 * @param config empty for a robot that fights just as it was packaged
 */
public record Contender(String label, Subject subject, Map<String, String> config) {
  public RobotValues values() {
    return subject.values(config);
  }
}
