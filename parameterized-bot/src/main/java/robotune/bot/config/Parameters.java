package robotune.bot.config;

import java.util.Arrays;
import java.util.List;

/** Every parameter that the bot declares. */
public final class Parameters {
  private Parameters() {}

  /** In config-file order, each choice before the parameters that depend on it. */
  public static List<Parameter> all() {
    Parameter far = Parameter.real("fire.farDistance", 0, 1400, 600, "Far cutoff.");
    return Arrays.asList(
        Parameter.real("radar.lockFactor", 1, 5, 3.5, "Multiple of the angle to the target."),
        Parameter.real("radar.gunHeatThreshold", 0, 3.1, 0.5, "Locks below this gun heat."),
        Parameter.real("movement.step", 10, 400, 100, "Distance between decisions."),
        Parameter.real("fire.nearDistance", 0, 1400, 300, "Near cutoff.").atMost(far),
        far);
  }
}
