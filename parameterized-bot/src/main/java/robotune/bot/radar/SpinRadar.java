package robotune.bot.radar;

import java.util.List;
import robotune.bot.config.Parameter;

/** Turns one way for ever. */
final class SpinRadar implements Radar {
  static final List<Parameter> PARAMETERS = Parameter.list();

  @Override
  public double turn() {
    return FULL_SPEED;
  }
}
