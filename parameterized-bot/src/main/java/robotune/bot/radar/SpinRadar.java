package robotune.bot.radar;

import java.util.List;
import robotune.bot.config.BotParameter;

/** Turns one way for ever. */
final class SpinRadar implements Radar {
  static final List<BotParameter> PARAMETERS = BotParameter.list();

  @Override
  public double turn() {
    return FULL_SPEED;
  }
}
