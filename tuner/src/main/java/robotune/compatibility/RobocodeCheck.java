package robotune.compatibility;

import java.util.List;
import java.util.Optional;
import robotune.battle.RobotJar;
import robotune.io.InputException;

/** What Robocode itself would make of a robot, told from its class files. No robot code runs. */
public final class RobocodeCheck {
  private RobocodeCheck() {}

  /**
   * A sentence for each kind of call in the robot that Robocode's sandbox punishes.
   *
   * @throws InputException if Robocode cannot load the robot
   */
  public static List<String> warnings(RobotJar robot) {
    RobocodeLoading loading = new RobocodeLoading(robot);
    if (loading.obstacle().isPresent()) {
      throw new InputException(robot.name() + " " + loading.obstacle().get());
    }
    return BannedCalls.in(loading.classFiles()).stream()
        .map(deed -> robot.name() + " " + deed)
        .toList();
  }

  /** Why Robocode cannot load the robot, completing a sentence that starts with its name. */
  public static Optional<String> obstacle(RobotJar robot) {
    return new RobocodeLoading(robot).obstacle();
  }
}
