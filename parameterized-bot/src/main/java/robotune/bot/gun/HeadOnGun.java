package robotune.bot.gun;

import java.util.List;
import robotune.bot.config.BotParameter;
import robotune.bot.world.Enemy;
import robotune.bot.world.Wave;

/** Fires at where the target is. */
final class HeadOnGun implements Gun {
  static final List<BotParameter> PARAMETERS = BotParameter.list();

  @Override
  public double aim(Wave shot, Enemy target) {
    return 0;
  }
}
