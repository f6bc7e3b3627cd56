package robotune.bot.power;

import java.util.List;
import robocode.Rules;
import robotune.bot.config.BotParameter;
import robotune.bot.config.Config;
import robotune.bot.world.Enemy;

/** One of three powers, by distance. */
final class CutoffPower implements PowerPolicy {
  private static final BotParameter FAR =
      BotParameter.real(
          "fire.farDistance", 0, 1200, 600, "Beyond this distance, fire the far power.");
  private static final BotParameter NEAR =
      BotParameter.real(
              "fire.nearDistance", 0, 1200, 300, "Within this distance, fire the near power.")
          .atMost(FAR);
  private static final BotParameter NEAR_POWER =
      BotParameter.real("fire.nearPower", 0.1, 3, 3, "Bullet power within the near distance.");
  private static final BotParameter MID_POWER =
      BotParameter.real("fire.midPower", 0.1, 3, 2.5, "Bullet power between the two distances.");
  private static final BotParameter FAR_POWER =
      BotParameter.real("fire.farPower", 0.1, 3, 2, "Bullet power beyond the far distance.");
  private static final BotParameter FULL_AT_STILL =
      BotParameter.toggle(
          "fire.fullAtStillTarget", true, "Full power at a target that stands still.");
  static final List<BotParameter> PARAMETERS =
      BotParameter.list(NEAR, FAR, NEAR_POWER, MID_POWER, FAR_POWER, FULL_AT_STILL);

  private final double near;
  private final double far;
  private final double nearPower;
  private final double midPower;
  private final double farPower;
  private final boolean fullAtStill;

  CutoffPower(Config config) {
    near = config.number(NEAR);
    far = config.number(FAR);
    nearPower = config.number(NEAR_POWER);
    midPower = config.number(MID_POWER);
    farPower = config.number(FAR_POWER);
    fullAtStill = config.isOn(FULL_AT_STILL);
  }

  @Override
  public double power(Enemy target) {
    if (fullAtStill && target.velocity == 0) {
      return Rules.MAX_BULLET_POWER;
    }
    return target.distance <= near ? nearPower : target.distance <= far ? midPower : farPower;
  }
}
