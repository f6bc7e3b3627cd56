package robotune.bot.learn;

import robotune.bot.world.Tank;

/** A robot at one turn of its {@link Track}, with what led up to it. */
public final class Moment extends Tank {
  /** 1 if it last moved forwards, -1 if backwards. */
  double gear = 1;

  double speedGain;
  long reversedAt;
  long brakedAt;

  void follow(Moment before) {
    gear = velocity == 0 ? before.gear : Math.signum(velocity);
    speedGain = Math.abs(velocity) - Math.abs(before.velocity);
    reversedAt = gear == before.gear ? before.reversedAt : time;
    brakedAt = speedGain < 0 ? time : before.brakedAt;
  }
}
