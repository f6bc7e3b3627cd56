package robotune.bot.gun;

import robotune.bot.config.Family;

/** The guns that a config can choose. */
public final class Guns {
  public static final Family<Gun> FAMILY =
      new Family<Gun>("gun.strategy", "bestHitRate", "How the gun aims.")
          .with("headOn", (config, world) -> new HeadOnGun(), HeadOnGun.PARAMETERS)
          .with("linear", LinearGun::new, LinearGun.PARAMETERS)
          .with("circular", CircularGun::new, CircularGun.PARAMETERS)
          .with("guessFactor", GuessFactorGun::new, GuessFactorGun.PARAMETERS)
          .with("bestHitRate", BestHitRateGun::new, BestHitRateGun.PARAMETERS)
          .withAdvanced("pattern", PatternGun::new, PatternGun.PARAMETERS)
          .withAdvanced("neighbours", NeighbourGun::new, NeighbourGun.PARAMETERS)
          .withAdvanced("antiSurfer", AntiSurferGun::new, AntiSurferGun.PARAMETERS)
          .withAdvanced("bestLearner", BestLearnerGun::new, BestLearnerGun.PARAMETERS);

  private Guns() {}
}
