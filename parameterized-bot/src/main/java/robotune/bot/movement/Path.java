package robotune.bot.movement;

import robotune.bot.world.Field;
import robotune.bot.world.Tank;

/** Where a course would take the robot in each of the coming turns. */
final class Path {
  final double[] x;
  final double[] y;
  private final Chassis chassis = new Chassis();

  Path(int turns) {
    x = new double[turns + 1];
    y = new double[turns + 1];
  }

  /** Fills the path in, bending the course as the walls demand. */
  void predict(Tank from, Course course, Field field) {
    chassis.placeAt(from);
    x[0] = from.x;
    y[0] = from.y;
    for (int turn = 1; turn < x.length; turn++) {
      course.smooth(chassis.x, chassis.y);
      chassis.advance(course, field);
      x[turn] = chassis.x;
      y[turn] = chassis.y;
    }
  }
}
