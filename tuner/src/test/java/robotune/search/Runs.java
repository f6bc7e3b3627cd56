package robotune.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import robotune.battle.BattleRunner;
import robotune.run.Run;
import robotune.run.RunSettings;
import robotune.run.RunWriter;
import robotune.tuning.Tuning;

/** Runs searches without the command line. */
public final class Runs {
  static final Progress SILENT =
      new Progress() {
        @Override
        public void fought(long rounds, long total) {}

        @Override
        public void status(String status) {}

        @Override
        public void saved() {}
      };

  private Runs() {}

  static Tuning.Effort budget(long rounds) {
    return new Tuning.Effort(null, rounds, null);
  }

  public static Run evolve(Path folder, Tuning tuning, long seed, BattleRunner runner) {
    return evolve(folder, tuning, seed, runner, System::nanoTime);
  }

  static Run evolve(
      Path folder, Tuning tuning, long seed, BattleRunner runner, LongSupplier clock) {
    Search.requireFeasible(tuning);
    RunSettings settings = RunSettings.now(seed, Limits.of(tuning).rounds(), runner.description());
    try (RunWriter writer = RunWriter.create(folder, tuning, settings)) {
      new Search(writer, runner, SILENT, clock).run();
      return writer.run();
    }
  }

  static Run resume(Path folder, Limits limits, BattleRunner runner, LongSupplier clock) {
    try (RunWriter writer = RunWriter.resume(Run.open(folder))) {
      Search search = new Search(writer, runner, SILENT, clock);
      if (limits != null) {
        search.limit(limits);
      }
      search.run();
      return writer.run();
    }
  }

  /** All that a finished run wrote, times aside. */
  public static Map<String, String> logs(Path folder) throws IOException {
    Map<String, String> logs = new TreeMap<>();
    for (String name :
        List.of(
            "generations.csv",
            "genomes.csv",
            "battles.csv",
            "result.csv",
            "effects.csv",
            "best.properties")) {
      logs.put(name, Files.readString(folder.resolve(name)));
    }
    logs.compute("generations.csv", (name, text) -> text.replaceAll("(?m),[\\d.]+$", ""));
    return logs;
  }
}
