package robotune.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import robotune.io.InputException;
import robotune.tuning.Overrides;
import robotune.tuning.Tuning;
import robotune.tuning.TuningFile;

/** The options that say which robot fights whom. */
final class ScenarioOptions {
  @Option(
      names = "--tuning",
      paramLabel = "FILE",
      description = "Take the robot, its parameters and the opponents from a tuning file.")
  private @Nullable Path tuningFile;

  @Option(names = "--robot", paramLabel = "NAME", description = "Default: the bundled bot.")
  private @Nullable String robot;

  @Mixin private RosterOptions roster;

  @Option(names = "--melee", description = "Fight all the opponents at once, on 1000x1000.")
  private boolean melee;

  @Option(
      names = "--challenge",
      paramLabel = "FILE",
      description = "Opponents and rules from a RoboRunner .rrc or a Robocode .battle.")
  private @Nullable Path challenge;

  @Option(names = "--rounds", paramLabel = "N", description = "Rounds a battle (default: 35).")
  private @Nullable Integer rounds;

  @Mixin private TrustOption trust;

  /** The options, over the tuning file that was given as an argument or with --tuning, if any. */
  Tuning resolve(@Nullable Path argument) {
    if (argument != null && tuningFile != null) {
      throw new InputException(
          "Give one tuning file, not " + argument + " and " + tuningFile + ".");
    }
    return TuningFile.read(
        argument == null ? tuningFile : argument,
        new Overrides(
            robot, roster.paths(), roster.opponents(), melee, challenge, rounds, trust.names()));
  }
}
