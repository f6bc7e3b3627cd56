package example;

import robocode.AdvancedRobot;
import robocode.HitWallEvent;
import robocode.Rules;
import robocode.ScannedRobotEvent;
import robocode.util.Utils;

/** Circles its enemy and shoots ahead of it. The static fields are first guesses, to be tuned. */
public class Orbiter extends AdvancedRobot {
  enum Aim {
    HEAD_ON,
    LEADING
  }

  static double distance = 400;
  static int turnsPerLeg = 25;
  static boolean reverseAtWalls = false;
  static Aim aim = Aim.HEAD_ON;

  /** Bullet power when near, and when far. */
  static double[] power = {1.5, 1};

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

    if (getTime() % turnsPerLeg == 0) {
      direction = -direction;
    }
    double inward = Math.atan((enemy.getDistance() - distance) / 200) * direction;
    setTurnRightRadians(Utils.normalRelativeAngle(enemy.getBearingRadians() + Math.PI / 2 - inward));
    setAhead(100 * direction);

    double bullet = Math.min(3, power[enemy.getDistance() < 250 ? 0 : 1]);
    double sideways = enemy.getVelocity() * Math.sin(enemy.getHeadingRadians() - bearing);
    double lead = aim == Aim.LEADING ? sideways / Rules.getBulletSpeed(bullet) : 0;
    setTurnGunRightRadians(Utils.normalRelativeAngle(bearing + lead - getGunHeadingRadians()));
    setFire(bullet);
  }

  @Override
  public void onHitWall(HitWallEvent wall) {
    if (reverseAtWalls) {
      direction = -direction;
    }
  }
}
