package robotune.bot.movement;

import robocode.Rules;
import robotune.bot.learn.Density;
import robotune.bot.learn.Situation;
import robotune.bot.learn.Track;
import robotune.bot.world.Field;
import robotune.bot.world.Tank;
import robotune.bot.world.Wave;

/** An enemy's shot, real or foreseen, with the damage to expect at each guess factor. */
final class EnemyWave {
  /** Head-on, linear with and without walls, circular, and by the mean speed. */
  static final int SIMPLE_AIMS = 5;

  final Wave wave;
  final EnemyGun gun;
  final Situation situation;
  final double[] simpleAims;

  /** Where the enemy is expected to aim, and what is left of that outside the shadows. */
  final Density aim = new Density();

  final Density chance = new Density();

  /** Whether each of those two is up to date. */
  boolean aimKnown;

  boolean chanceKnown;

  /** Whether it has reached the robot, and at which guess factor. */
  boolean reached;

  double visited;
  double turnsAway;

  private final double damage;

  /** A shot that leaves a place at a turn. It was aimed a turn before, on what was seen then. */
  EnemyWave(EnemyGun gun, double x, double y, long time, Track own, Field field) {
    this.gun = gun;
    Tank aimer = gun.track.at(time - 1);
    Tank victim = new Tank();
    victim.copy(own.at(time - 1));
    // Most guns keep the bearing that they took, though their robot has moved since.
    victim.x += x - aimer.x;
    victim.y += y - aimer.y;
    wave = new Wave(x, y, time, gun.power, victim);
    situation = new Situation(wave, own, time - 1, field, 0);
    victim.x = field.clampX(victim.x);
    victim.y = field.clampY(victim.y);
    simpleAims =
        new double[] {
          0,
          wave.lateralSpeed / Rules.MAX_VELOCITY,
          wave.intercept(victim, 0, field),
          wave.intercept(victim, victim.turnRate, field),
          situation.meanLead()
        };
    damage = Rules.getBulletDamage(wave.power);
  }

  double damage(double low, double high) {
    return damage * chance.between(low, high);
  }

  double turnsTo(Tank tank) {
    return (wave.distanceTo(tank.x, tank.y) - wave.radius(tank.time)) / wave.speed;
  }
}
