package robotune.bot.gun;

import robotune.bot.world.Enemy;
import robotune.bot.world.Tank;
import robotune.bot.world.Wave;

/** One of this robot's shots, followed until it is known which aim would have hit. */
final class ShotInFlight {
  /** With no scan for this many turns after a shot passes, its outcome stays unknown. */
  private static final int MAX_TURNS_LATE = 10;

  private final Wave wave;
  private final Enemy target;
  private final Gun.Lesson lesson;

  ShotInFlight(Wave wave, Enemy target, Gun.Lesson lesson) {
    this.wave = wave;
    this.target = target;
    this.lesson = lesson;
  }

  /** Teaches the gun once the shot has passed its target, and says whether it is done with. */
  boolean settle(long now) {
    double reach = wave.radius(now + 1);
    if (reach * reach < target.squaredDistanceTo(wave.x, wave.y)) {
      return false;
    }
    double range = wave.distanceTo(target.x, target.y);
    long late = (long) ((reach - range) / wave.speed);
    if (target.time != now) {
      return late > MAX_TURNS_LATE;
    }
    double factor = wave.factorOf(target.predictX(now - late), target.predictY(now - late));
    lesson.learn(factor, wave.span(Tank.HALF_SIZE, range));
    return true;
  }
}
