package robotune.bot.world;

import robocode.Bullet;

/** Hears what is known of all fire. Listeners only record; they act when it is their turn. */
public interface FireListener {
  /** An enemy lost {@link Enemy#energyDrop}, most likely by firing from this place at this turn. */
  default void energyDropped(Enemy shooter, double x, double y, long time) {}

  /** A bullet gave its position away, by hitting this robot or one of its bullets. */
  default void bulletSeen(Enemy shooter, Bullet bullet) {}

  default void hitBy(Bullet bullet) {}

  /** This robot fires at this turn, along its gun's present heading. */
  default void fired(Enemy target, double power) {}

  /** One of this robot's bullets hit an enemy. */
  default void hit(Enemy victim) {}

  /** One of this robot's bullets met another. */
  default void shotDown(Bullet bullet) {}
}
