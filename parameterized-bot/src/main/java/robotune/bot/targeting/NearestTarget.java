package robotune.bot.targeting;

import java.util.List;
import robotune.bot.config.Parameter;
import robotune.bot.world.Enemy;

/** Fights whoever was nearest when last scanned. */
final class NearestTarget implements TargetSelection {
  static final List<Parameter> PARAMETERS = Parameter.list();

  @Override
  public double cost(Enemy enemy) {
    return enemy.distance;
  }
}
