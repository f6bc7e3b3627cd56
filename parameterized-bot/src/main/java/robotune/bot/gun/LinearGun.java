package robotune.bot.gun;

import java.util.List;
import robotune.bot.config.BotParameter;
import robotune.bot.config.Config;
import robotune.bot.world.Enemy;
import robotune.bot.world.Field;
import robotune.bot.world.Wave;
import robotune.bot.world.World;

/** Fires at where the target will be if it drives straight on, as far as the wall. */
final class LinearGun implements Gun {
  private static final BotParameter LEAD =
      BotParameter.real("linear.lead", 0.5, 1.1, 1, "Share of the predicted lead that is applied.");
  static final List<BotParameter> PARAMETERS = BotParameter.list(LEAD);

  private final Field field;
  private final double lead;

  LinearGun(Config config, World world) {
    field = world.field;
    lead = config.number(LEAD);
  }

  @Override
  public double aim(Wave shot, Enemy target) {
    return lead * shot.intercept(target, 0, field);
  }
}
