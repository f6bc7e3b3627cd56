package robotune.bot.power;

import robotune.bot.world.Enemy;

/** A way to choose how hard to fire. Register a new one in {@link PowerPolicies}. */
public interface PowerPolicy {
  /** The bullet power for a shot at this target; zero holds fire. */
  double power(Enemy target);
}
