package robotune.bot.movement;

import robotune.bot.config.BotParameter;
import robotune.bot.config.Config;
import robotune.bot.world.Angles;
import robotune.bot.world.Controls;
import robotune.bot.world.Self;
import robotune.bot.world.World;

/** Moves in straight steps: lines the body up, facing either way, and then drives. */
final class Stepper {
  static final BotParameter STEP =
      BotParameter.real(
          "movement.step",
          10,
          400,
          100,
          "The distance that the robot moves before it decides again.");

  private static final double LINED_UP = 1e-3;

  final double step;
  private final World world;
  private double heading;
  private double pending;

  Stepper(Config config, World world) {
    this.world = world;
    step = config.number(STEP);
  }

  void start(double newHeading, double distance) {
    heading = newHeading;
    pending = distance;
  }

  void cancel() {
    pending = 0;
  }

  /** The room that a full step would leave to the nearest wall; negative if it would hit one. */
  double roomAfterStep(double toward) {
    Self me = world.me;
    return world.field.room(me.x + step * Angles.sin(toward), me.y + step * Angles.cos(toward));
  }

  /** Whether a full step this way meets a wall that the opposite step would stay further from. */
  boolean isBlocked(double toward) {
    return roomAfterStep(toward) < Math.min(0, roomAfterStep(toward + Math.PI));
  }

  /** Carries on with the step, and says whether there is one under way. */
  boolean drive(Controls controls) {
    Self me = world.me;
    if (pending == 0) {
      return me.distanceRemaining != 0;
    }
    double turn = Angles.eitherWay(heading - me.heading);
    controls.turnBody(turn);
    if (Math.abs(turn) < LINED_UP) {
      controls.move(Math.copySign(pending, Angles.cos(heading - me.heading)));
      pending = 0;
    } else {
      controls.move(0);
    }
    return true;
  }
}
