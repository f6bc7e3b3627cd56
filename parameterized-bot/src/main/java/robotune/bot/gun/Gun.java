package robotune.bot.gun;

import org.jspecify.annotations.Nullable;
import robotune.bot.power.PowerPolicy;
import robotune.bot.world.Enemy;
import robotune.bot.world.Wave;

/** A way to aim. Register a new one in {@link Guns}. */
public interface Gun {
  /** Forgets what belonged to the round before; what was learned of enemies may stay. */
  default void startRound() {}

  /** Shown the target at every turn, before any aiming. */
  default void watch(Enemy target, PowerPolicy policy) {}

  /** The guess factor to fire at. */
  double aim(Wave shot, Enemy target);

  /** Told of each real shot; a gun that learns answers with what to do on hearing the outcome. */
  default @Nullable Lesson fired(Wave shot, Enemy target) {
    return null;
  }

  /** What a gun takes from one shot. */
  interface Lesson {
    /** The shot would have hit within {@code halfWidth} of the guess factor {@code factor}. */
    void learn(double factor, double halfWidth);
  }
}
