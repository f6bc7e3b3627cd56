package robotune.bot.targeting;

import java.util.List;
import robotune.bot.config.BotParameter;
import robotune.bot.world.Enemy;

/** Fights whoever was nearest when last scanned. */
final class NearestTarget implements TargetSelection {
  static final List<BotParameter> PARAMETERS = BotParameter.list();

  @Override
  public double cost(Enemy enemy) {
    return enemy.distance;
  }
}
