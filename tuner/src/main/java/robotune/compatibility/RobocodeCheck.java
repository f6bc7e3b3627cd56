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
    obstacle(robot)
        .ifPresent(
            deed -> {
              throw new InputException(robot.name() + " " + deed);
            });
    return robot.tanks().stream()
        .distinct()
        .flatMap(
            tank ->
                BannedCalls.in(new RobocodeLoading(tank).classFiles()).stream()
                    .map(deed -> robot.name() + " " + robot.attribute(tank, deed)))
        .toList();
  }

  /** Why Robocode cannot load the robot, completing a sentence that starts with its name. */
  public static Optional<String> obstacle(RobotJar robot) {
    return robot.tanks().stream()
        .distinct()
        .flatMap(
            tank ->
                new RobocodeLoading(tank)
                    .obstacle().map(deed -> robot.attribute(tank, deed)).stream())
        .findFirst();
  }
}
