package robotune.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import robotune.bot.config.BotParameter;
import robotune.bot.gun.Gunner;
import robotune.bot.gun.Guns;
import robotune.bot.movement.Movements;
import robotune.bot.power.PowerLimits;
import robotune.bot.power.PowerPolicies;
import robotune.bot.radar.Radars;
import robotune.bot.targeting.TargetSelections;

/** Every parameter that the bot declares. */
public final class BotParameters {
  private static final List<BotParameter> ALL = collect();

  private BotParameters() {}

  /** In config-file order, each choice before the parameters that depend on it. */
  public static List<BotParameter> all() {
    return ALL;
  }

  private static List<BotParameter> collect() {
    List<BotParameter> all = new ArrayList<>();
    all.addAll(Radars.FAMILY.parameters());
    all.addAll(Movements.FAMILY.parameters());
    all.addAll(Guns.FAMILY.parameters());
    all.addAll(Gunner.PARAMETERS);
    all.addAll(PowerPolicies.FAMILY.parameters());
    all.addAll(PowerLimits.PARAMETERS);
    all.addAll(TargetSelections.FAMILY.parameters());
    return Collections.unmodifiableList(all);
  }
}
