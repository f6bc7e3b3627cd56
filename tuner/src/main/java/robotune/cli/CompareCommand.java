package robotune.cli;

import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robotune.battle.BattleRunner;
import robotune.config.ConfigFile;
import robotune.config.Subject;
import robotune.io.InputException;
import robotune.run.Run;
import robotune.run.RunFolders;
import robotune.search.Comparison;
import robotune.tuning.Trial;
import robotune.tuning.Tuning;

/** Says which of two configs is better. */
@Command(
    name = "compare",
    description = "Fights two configs on the same battles until it is clear which is better.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  robotune compare mine.properties configs/firingdock.properties",
      "  robotune compare runs/a runs/b --melee    the winners of two runs",
      "  robotune compare a.properties b.properties --tuning my.toml"
    })
final class CompareCommand implements Runnable {

  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "A", description = "A config, or a run for its winner.")
  private Path first = Path.of("");

  @Parameters(index = "1", paramLabel = "B", description = "The same, to measure A against.")
  private Path second = Path.of("");

  @Option(
      names = "--battles",
      paramLabel = "N",
      description = "Give up after so many battles an opponent (default: 64).")
  private int battles = 64;

  @Option(names = "--seed", paramLabel = "N", description = "Picks the battles (default: 1).")
  private long seed = 1;

  @Mixin private ScenarioOptions scenario;
  @Mixin private RunnerOptions runnerOptions;

  @Override
  public void run() {
    if (battles < 2 || battles > Trial.MAX_BATTLES) {
      throw new InputException(
          "--battles is " + battles + ", but must be from 2 to " + Trial.MAX_BATTLES + ".");
    }
    Tuning tuning = scenario.resolve(null);
    Map<String, String> a = config(first, tuning.subject());
    Map<String, String> b = config(second, tuning.subject());
    Comparison comparison = new Comparison(tuning.scenario(), battles);
    try (BattleRunner runner = runnerOptions.open();
        ProgressDisplay display =
            new ProgressDisplay(spec.commandLine().getErr(), runner, () -> {})) {
      comparison.fight(tuning.subject(), a, b, seed, runner, display);
    }
    ComparisonText.print(comparison, tuning.scenario(), first, second, spec.commandLine().getOut());
  }

  private static Map<String, String> config(Path path, Subject subject) {
    return ConfigFile.read(RunFolders.isRun(path) ? Run.open(path).bestFile() : path, subject);
  }
}
