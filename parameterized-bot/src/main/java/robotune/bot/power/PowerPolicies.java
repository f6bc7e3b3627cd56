package robotune.bot.power;

import robotune.bot.config.Family;

/** The power policies that a config can choose. */
public final class PowerPolicies {
  public static final Family<PowerPolicy> FAMILY =
      new Family<PowerPolicy>("fire.policy", "cutoffs", "How bullet power is chosen.")
          .with("cutoffs", (config, world) -> new CutoffPower(config), CutoffPower.PARAMETERS)
          .with("opportunist", OpportunistPower::new, OpportunistPower.PARAMETERS)
          .withAdvanced("adaptive", AdaptivePower::new, AdaptivePower.PARAMETERS);

  private PowerPolicies() {}
}
