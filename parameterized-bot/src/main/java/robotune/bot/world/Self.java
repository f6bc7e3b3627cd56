package robotune.bot.world;

import robocode.RobotStatus;

/** This robot at one turn. */
public final class Self extends Tank {
  public double gunHeat;
  public double gunHeading;
  public double gunTurnRemaining;
  public double radarHeading;
  public double turnRemaining;
  public double distanceRemaining;

  void read(RobotStatus status, Self before) {
    face(status.getHeadingRadians(), status.getTime(), before);
    x = status.getX();
    y = status.getY();
    velocity = status.getVelocity();
    energy = status.getEnergy();
    gunHeat = status.getGunHeat();
    gunHeading = status.getGunHeadingRadians();
    gunTurnRemaining = status.getGunTurnRemainingRadians();
    radarHeading = status.getRadarHeadingRadians();
    turnRemaining = status.getTurnRemainingRadians();
    distanceRemaining = status.getDistanceRemaining();
  }
}
