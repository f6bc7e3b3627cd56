package robotune.bot.movement;

import robotune.bot.world.Enemy;
import robotune.bot.world.World;

/** One enemy as a melee plan sees it: where it will be after each leg, and whom it may fire at. */
final class Hazard {
  double weight;
  double squaredToNeighbour;
  private final double[] x;
  private final double[] y;
  private final double lineWidth;
  private double sightX;
  private double sightY;

  Hazard(int legs, double lineWidth) {
    this.lineWidth = lineWidth;
    x = new double[legs + 1];
    y = new double[legs + 1];
  }

  void locate(Enemy enemy, World world, double turnsPerLeg) {
    for (int leg = 0; leg < x.length; leg++) {
      long turn = world.time + (long) (leg * turnsPerLeg);
      x[leg] = world.field.clampX(enemy.predictX(turn));
      y[leg] = world.field.clampY(enemy.predictY(turn));
    }
    double scale = lineWidth * Math.sqrt(squaredDistance(world.me.x, world.me.y, 0));
    sightX = (world.me.x - x[0]) / scale;
    sightY = (world.me.y - y[0]) / scale;
    squaredToNeighbour = Double.POSITIVE_INFINITY;
    for (int i = 0; i < world.enemies.size(); i++) {
      Enemy other = world.enemies.get(i);
      if (other.index != enemy.index) {
        squaredToNeighbour =
            Math.min(squaredToNeighbour, enemy.squaredDistanceTo(other.x, other.y));
      }
    }
  }

  /** Never zero, so that it can be divided by. */
  double squaredDistance(double atX, double atY, int leg) {
    return (atX - x[leg]) * (atX - x[leg]) + (atY - y[leg]) * (atY - y[leg]) + 1;
  }

  /** 1 on the line from the enemy through this robot, falling toward 0 on either side. */
  double inLine(double atX, double atY) {
    double aside = (atX - x[0]) * sightY - (atY - y[0]) * sightX;
    return 1 / (1 + aside * aside);
  }
}
