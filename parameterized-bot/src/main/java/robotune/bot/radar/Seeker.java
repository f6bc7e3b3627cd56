package robotune.bot.radar;

import org.jspecify.annotations.Nullable;
import robotune.bot.world.Angles;
import robotune.bot.world.Enemy;
import robotune.bot.world.World;

/**
 * Turns the radar at full speed to the side where an enemy was. It keeps that direction until the
 * enemy is scanned again, so one that has moved away is found within a full circle.
 */
final class Seeker {
  private final World world;
  private double turn = Radar.FULL_SPEED;
  private int soughtIndex = -1;
  private long soughtScan;

  Seeker(World world) {
    this.world = world;
  }

  double toward(@Nullable Enemy enemy) {
    if (enemy != null && (enemy.index != soughtIndex || enemy.time != soughtScan)) {
      soughtIndex = enemy.index;
      soughtScan = enemy.time;
      double bearing = enemy.time == world.time ? enemy.bearing : world.me.bearingTo(enemy);
      turn = Math.copySign(turn, Angles.relative(bearing - world.me.radarHeading));
    }
    return turn;
  }

  double onward() {
    return turn;
  }

  double reverse() {
    turn = -turn;
    return turn;
  }
}
