package robotune.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import robotune.battle.RobotJar;
import robotune.robot.RobotName;
import robotune.tuning.Contenders;
import robotune.tuning.Tuning;

/** Reads run folders as contenders. */
public final class RunWinners {
  private RunWinners() {}

  /**
   * The run's tuning, with its winner as the start; empty if the path is no run.
   *
   * @param trusted the names given to {@code --trust}, some of which may be meant for others
   */
  public static Optional<Tuning> of(Path path, List<String> trusted) {
    if (!RunFolders.isRun(path)) {
      return Optional.empty();
    }
    Run stored = Run.open(path);
    List<RobotJar> robots = stored.tuning().robots();
    Run run =
        stored.toFight(
            trusted.stream()
                .map(
                    typed ->
                        Contenders.isPathOf(typed, path)
                                && StoredTuning.trustsItsRobot(path.resolve(RunSettings.FILE))
                            ? robots.get(0).name()
                            : typed)
                .filter(name -> robots.stream().anyMatch(RobotName.parse(name)::matches))
                .toList());
    Tuning tuning = run.tuning();
    return Optional.of(
        new Tuning(
            tuning.subject(),
            run.best(),
            tuning.tuned(),
            tuning.scenario(),
            tuning.heldOut(),
            tuning.effort()));
  }
}
