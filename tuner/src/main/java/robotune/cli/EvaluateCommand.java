package robotune.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import robotune.battle.BattleException;
import robotune.battle.BattleRunner;
import robotune.config.ConfigFile;
import robotune.io.InputException;
import robotune.tuning.GenomeStream;
import robotune.tuning.Trial;
import robotune.tuning.Tuning;

/** {@code robotune evaluate}: scores one config, or a stream of them. */
@Command(
    name = "evaluate",
    description = "Scores a robot against its opponents, with 95%% intervals.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  robotune evaluate configs/firingdock.properties",
      "  robotune evaluate --robot my.Bot --robots src --opponents sample.Walls",
      "  robotune evaluate tuned.properties --tuning Bot.toml --csv",
      "  robotune evaluate Bot.toml --genomes - --battles 1 < genomes.csv"
    })
final class EvaluateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private ScenarioOptions scenario;
  @Mixin private RunnerOptions runnerOptions;

  @Parameters(
      arity = "0..1",
      paramLabel = "CONFIG",
      description = "A config, or a tuning file (.toml) for its start config.")
  private @Nullable Path file;

  @Option(names = "--battles", paramLabel = "N", description = "Battles an opponent (default: 10).")
  private int battles = 10;

  @Option(names = "--seed", paramLabel = "N", description = "Picks the battles (default: 1).")
  private long seed = 1;

  @Option(names = "--csv", description = "Print a row a battle in place of the table.")
  private boolean csv;

  @Option(
      names = "--genomes",
      paramLabel = "FILE",
      description = {
        "Score each row of a CSV file (- for standard input) as it arrives: a column a parameter,"
            + " and optionally id, seed, rounds and battles."
      })
  private @Nullable Path genomes;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Trial trial = trial();
    try (BattleRunner runner = runnerOptions.open()) {
      long began = System.nanoTime();
      long rounds = genomes == null ? score(trial, runner) : answer(trial, runner, genomes);
      double seconds = (System.nanoTime() - began) / 1e9;
      spec.commandLine()
          .getErr()
          .printf(
              Locale.ROOT,
              "%d rounds in %.2f s: %.0f rounds a second (%s)%n",
              rounds,
              seconds,
              (double) rounds / seconds,
              runner.description());
    }
    return 0;
  }

  private Trial trial() {
    boolean isTuning = file != null && file.toString().toLowerCase(Locale.ROOT).endsWith(".toml");
    Tuning tuning = scenario.resolve(isTuning ? file : null);
    Map<String, String> config =
        file == null || isTuning ? tuning.start() : ConfigFile.read(file, tuning.subject());
    return new Trial(tuning.subject(), config, tuning.scenario(), battles, seed);
  }

  private long score(Trial trial, BattleRunner runner) throws InterruptedException {
    ScoreSheet sheet = new ScoreSheet(trial, csv, spec.commandLine().getOut());
    trial.fight(runner, sheet);
    sheet.finish(spec.commandLine().getErr());
    return trial.rounds();
  }

  private long answer(Trial usual, BattleRunner runner, Path source)
      throws IOException, InterruptedException {
    GenomeStream stream = new GenomeStream(usual, spec.commandLine().getOut());
    if (source.toString().equals("-")) {
      stream.answer("standard input", System.in, runner);
    } else if (Files.isReadable(source) && !Files.isDirectory(source)) {
      try (InputStream in = Files.newInputStream(source)) {
        stream.answer(source.toString(), in, runner);
      }
    } else {
      throw new InputException(source + " is not a readable file.");
    }
    if (stream.crashes() > 0) {
      throw new BattleException(
          "the robot crashed with " + stream.crashes() + " of the genomes; see the crash column.",
          true);
    }
    return stream.rounds();
  }
}
