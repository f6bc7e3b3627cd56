package robotune.bot.world;

import robocode.AdvancedRobot;

/** The orders for the coming turn. Body, gun and radar turn independently of each other. */
public final class Controls {
  private final AdvancedRobot robot;
  private final World world;

  public Controls(AdvancedRobot robot, World world) {
    this.robot = robot;
    this.world = world;
    robot.setAdjustGunForRobotTurn(true);
    robot.setAdjustRadarForGunTurn(true);
  }

  public void turnBody(double angle) {
    if (angle != world.me.turnRemaining) {
      robot.setTurnRightRadians(angle);
    }
  }

  /** Drives a distance, backwards if it is negative. Zero brakes. */
  public void move(double distance) {
    if (distance != world.me.distanceRemaining) {
      robot.setAhead(distance);
    }
  }

  public void turnGunTo(double heading) {
    robot.setTurnGunRightRadians(Angles.relative(heading - world.me.gunHeading));
  }

  public void turnRadar(double angle) {
    robot.setTurnRadarRightRadians(angle);
  }

  public void fire(double power) {
    robot.setFire(power);
  }

  /** Stops everything: a robot that stands still costs the engine least. */
  public void rest() {
    turnBody(0);
    move(0);
    turnGunTo(world.me.gunHeading);
    turnRadar(0);
  }
}
