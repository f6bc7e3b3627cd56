package robotune.bot.radar;

import robotune.bot.config.Family;

/** The radar strategies that a config can choose. */
public final class Radars {
  public static final Family<Radar> FAMILY =
      new Family<Radar>("radar.strategy", "gunHeatLock", "How the radar keeps enemies in view.")
          .with("spin", (config, world) -> new SpinRadar(), SpinRadar.PARAMETERS)
          .with("cornerArc", CornerArcRadar::new, CornerArcRadar.PARAMETERS)
          .with("oldestScanned", OldestScannedRadar::new, OldestScannedRadar.PARAMETERS)
          .with("gunHeatLock", GunHeatLockRadar::new, GunHeatLockRadar.PARAMETERS)
          .with("sweep", SweepRadar::new, SweepRadar.PARAMETERS)
          .withAdvanced("survey", SurveyRadar::new, SurveyRadar.PARAMETERS);

  private Radars() {}
}
