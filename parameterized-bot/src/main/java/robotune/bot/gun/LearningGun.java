package robotune.bot.gun;

import org.jspecify.annotations.Nullable;
import robotune.bot.config.Config;
import robotune.bot.learn.Density;
import robotune.bot.learn.Likeness;
import robotune.bot.learn.Neighbours;
import robotune.bot.learn.Situation;
import robotune.bot.power.PowerPolicy;
import robotune.bot.world.Enemy;
import robotune.bot.world.Field;
import robotune.bot.world.PerEnemy;
import robotune.bot.world.Tank;
import robotune.bot.world.Wave;
import robotune.bot.world.World;

/** Fires where the target went most often in the situations most like this one. */
abstract class LearningGun implements Gun, Spotter.Learner {
  /** Turning the gun ahead of a shot needs only a rough aim, from this many waves. */
  private static final int ROUGH_MEMORY = 100;

  /** Decides the aim only until there is something to learn from. */
  private static final double CIRCULAR_WEIGHT = 0.01;

  private final Spotter spotter;
  private final Field field;
  private final PerEnemy<Neighbours> visits;
  private final Density density = new Density();

  LearningGun(Likeness likeness, Config config, World world, Spotter spotter) {
    this.spotter = spotter;
    field = world.field;
    visits = new PerEnemy<>(() -> new Neighbours(likeness, config));
    spotter.teach(this);
  }

  /** How much a wave's outcome counts, where 1 is usual. */
  abstract double worth(Spotter.Probe probe);

  @Override
  public final void startRound() {
    spotter.startRound();
  }

  @Override
  public final void watch(Enemy target, PowerPolicy policy) {
    spotter.watch(target, policy);
  }

  @Override
  public final double aim(Wave shot, Enemy target) {
    Situation situation = spotter.aiming(shot, target).situation;
    if (target.energy == 0) {
      return 0;
    }
    density.clear();
    density.add(shot.intercept(target, target.turnRate, field), CIRCULAR_WEIGHT);
    if (spotter.isShotDue()) {
      visits.of(target).vote(situation, density, 1);
    } else {
      visits.of(target).voteAmongNewest(ROUGH_MEMORY, situation, density);
    }
    return density.peak(shot.span(Tank.HALF_SIZE, shot.distance));
  }

  @Override
  public final @Nullable Lesson fired(Wave shot, Enemy target) {
    spotter.fired();
    return null;
  }

  @Override
  public final void learn(Spotter.Probe probe) {
    visits.of(probe.target).add(probe.situation, probe.cover.middle(), worth(probe));
  }
}
