package example;

import robocode.AdvancedRobot;
import robocode.HitWallEvent;
import robocode.Rules;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;

/** Circles its enemy and shoots ahead of it. Its numbers are first guesses. */
public class Orbiter extends AdvancedRobot {
  private static final double DISTANCE = 400;

  private int direction = 1;

  @Override
  public void run() {
    setAdjustGunForRobotTurn(true);
    setAdjustRadarForGunTurn(true);
    while (true) {
      turnRadarRightRadians(Double.POSITIVE_INFINITY);
    }
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent enemy) {
    double bearing = getHeadingRadians() + enemy.getBearingRadians();
    setTurnRadarRightRadians(2 * Utils.normalRelativeAngle(bearing - getRadarHeadingRadians()));

    if (getTime() % 25 == 0) {
      direction = -direction;
    }
    double inward = Math.atan((enemy.getDistance() - DISTANCE) / 200) * direction;
    setTurnRightRadians(Utils.normalRelativeAngle(enemy.getBearingRadians() + Math.PI / 2 - inward));
    setAhead(100 * direction);

    double power = enemy.getDistance() < 250 ? 1.5 : 1;
    double sideways = enemy.getVelocity() * Math.sin(enemy.getHeadingRadians() - bearing);
    double lead = 0.5 * sideways / Rules.getBulletSpeed(power); // tune: 0 to 1.2
    setTurnGunRightRadians(Utils.normalRelativeAngle(bearing + lead - getGunHeadingRadians()));
    setFire(power);
  }

  @Override
  public void onHitWall(HitWallEvent wall) {
    direction = -direction;
  }
}
