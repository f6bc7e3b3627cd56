package robotune.bot.world;

import robocode.ScannedRobotEvent;

/** Feeds a world by hand, for rules that a battle would meet only by chance. */
public final class Sightings {
  private Sightings() {}

  /** This robot faces north from the middle of the south wall, with full energy. */
  public static World world() {
    World world = new World();
    world.startRound(800, 600, 0.1);
    world.me.x = 400;
    world.me.y = 18;
    world.me.energy = 100;
    return world;
  }

  /** A turn later, scans the one enemy. */
  public static Enemy scan(
      World world, double degrees, double distance, double velocity, double energy) {
    world.me.time = ++world.time;
    double bearing = Math.toRadians(degrees);
    world.scanned(new ScannedRobotEvent("it", energy, bearing, distance, 0, velocity, false));
    return world.enemies.get(0);
  }
}
