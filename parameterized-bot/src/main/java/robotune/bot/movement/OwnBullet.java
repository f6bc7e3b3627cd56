package robotune.bot.movement;

import robocode.Rules;
import robotune.bot.learn.Density;
import robotune.bot.world.Angles;
import robotune.bot.world.Field;
import robotune.bot.world.Self;
import robotune.bot.world.Wave;

/** One of this robot's bullets. Where it crosses a wave, no enemy bullet gets through: a shadow. */
final class OwnBullet {
  final double heading;

  /** The first turn at which it no longer flies. */
  long end;

  private final double x;
  private final double y;
  private final double headingX;
  private final double headingY;
  private final double speed;
  private final long time;

  OwnBullet(Self me, double power, Field field) {
    x = me.x;
    y = me.y;
    time = me.time;
    heading = me.gunHeading;
    headingX = Angles.sin(heading);
    headingY = Angles.cos(heading);
    speed = Rules.getBulletSpeed(power);
    end = time + 1 + (long) (field.roomAlong(x, y, headingX, headingY) / speed);
  }

  /** Takes its shadow out of the chances of a wave's bullet. */
  void shade(Wave wave, Density chance) {
    double nearestAt = (wave.x - x) * headingX + (wave.y - y) * headingY;
    double offset = (wave.x - x) * headingY - (wave.y - y) * headingX;
    for (long turn = Math.max(time, wave.time); turn < end; turn++) {
      double from = speed * (double) (turn - time);
      if (from > nearestAt) {
        return;
      }
      // Bullets move in a random order, so half the time one meets the other's step of a turn ago.
      for (int lag = -1; lag <= 1; lag++) {
        double outer = wave.radius(turn + lag + 1);
        if (outer <= 0 || outer < nearestAt - from - speed || outer < Math.abs(offset)) {
          continue;
        }
        double inner = outer - wave.speed;
        double enters = Math.max(from, nearestAt - halfChord(outer, offset));
        double leaves = Math.min(from + speed, nearestAt - halfChord(inner, offset));
        if (enters < leaves) {
          double one = wave.factorOf(x + enters * headingX, y + enters * headingY);
          double other = wave.factorOf(x + leaves * headingX, y + leaves * headingY);
          chance.shade(Math.min(one, other), Math.max(one, other), lag == 0 ? 1 : 0.5);
        }
      }
      if (wave.isBeyond(x + from * headingX, y + from * headingY, turn - 1, 0)) {
        return;
      }
    }
  }

  private static double halfChord(double radius, double offset) {
    return Math.sqrt(Math.max(0, radius * radius - offset * offset));
  }
}
