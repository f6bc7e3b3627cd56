package robotune.bot.world;

import robocode.Rules;
import robocode.ScannedRobotEvent;

/** An opponent as last scanned. The same object stands for it throughout a battle. */
public final class Enemy extends Tank {
  private static final double ROUNDING = 1e-6;
  private static final double IDLE_DRAIN = 0.1;

  /** Its place in the order of first meeting: all that strategies know of who it is. */
  public final int index;

  /** The compass direction from this robot, and the distance, at the last scan. */
  public double bearing;

  public double distance;

  /** Energy lost since the scan before that no known hit explains: probably a shot's power. */
  public double energyDrop;

  /** Whether it is alive and has been scanned in this round. */
  boolean known;

  boolean dead;
  private boolean draining;

  Enemy(int index) {
    this.index = index;
  }

  void read(ScannedRobotEvent scan, Self me, Field field) {
    if (!known) {
      time = me.time;
      energy = scan.getEnergy();
    }
    long turns = me.time - time;
    double speedBefore = Math.abs(velocity);
    double drop = energy - scan.getEnergy();
    face(scan.getHeadingRadians(), me.time, this);
    bearing = me.heading + scan.getBearingRadians();
    distance = scan.getDistance();
    x = me.x + distance * Angles.sin(bearing);
    y = me.y + distance * Angles.cos(bearing);
    velocity = scan.getVelocity();
    energy = scan.getEnergy();
    if (velocity == 0 && speedBefore > 0 && field.room(x, y) < 1) {
      drop = withoutWallDamage(drop, speedBefore);
    }
    // When nobody has been hit for long, Robocode drains everyone by a little each turn.
    boolean wasDraining = draining;
    draining = turns > 0 && Math.abs(drop - IDLE_DRAIN * (double) turns) < ROUNDING;
    energyDrop = draining && wasDraining ? 0 : Math.rint(drop / ROUNDING) / (1 / ROUNDING);
  }

  /** It may have sped up into the wall, and robots that are not advanced take no damage. */
  private static double withoutWallDamage(double drop, double speed) {
    double faster = Math.min(speed + Rules.ACCELERATION, Rules.MAX_VELOCITY);
    if (Math.abs(drop - Rules.getWallHitDamage(faster)) < ROUNDING) {
      return 0;
    }
    double damage = Rules.getWallHitDamage(speed);
    return drop > damage - ROUNDING ? drop - damage : drop;
  }
}
