package robotune.bot.movement;

import robotune.bot.config.Family;

/** The movements that a config can choose. */
public final class Movements {
  public static final Family<Movement> FAMILY =
      new Family<Movement>("movement.strategy", "orbit", "How the robot drives.")
          .with("sidestep", Sidestep::new, Sidestep.PARAMETERS)
          .with("wallHug", WallHug::new, WallHug.PARAMETERS)
          .with("dodge", Dodge::new, Dodge.PARAMETERS)
          .with("orbit", Orbit::new, Orbit.PARAMETERS)
          .with("waveSurfing", WaveSurfing::new, WaveSurfing.PARAMETERS)
          .with("minimumRisk", MinimumRisk::new, MinimumRisk.PARAMETERS)
          .withAdvanced("ram", Ram::new, Ram.PARAMETERS)
          .withAdvanced("randomOrbit", RandomOrbit::new, RandomOrbit.PARAMETERS)
          .withAdvanced("stopAndGo", StopAndGo::new, StopAndGo.PARAMETERS)
          .withAdvanced("preciseSurfing", PreciseSurfing::new, PreciseSurfing.PARAMETERS);

  private Movements() {}
}
