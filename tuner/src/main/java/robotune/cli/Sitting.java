package robotune.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import robotune.battle.BattleException;
import robotune.battle.BattleRunner;
import robotune.io.ShellWords;
import robotune.report.LiveReport;
import robotune.report.VerdictText;
import robotune.run.Run;
import robotune.run.RunWriter;
import robotune.search.Limits;
import robotune.search.Search;

/** What evolve and resume share: searches with progress shown, then gives the verdict. */
final class Sitting {
  private Sitting() {}

  static void run(
      RunWriter writer, BattleRunner runner, @Nullable Limits newLimits, CommandLine command) {
    Run run = writer.run();
    String resume = "robotune resume " + ShellWords.quote(run.folder());
    LiveReport report = new LiveReport(run);
    Thread farewell =
        new Thread(() -> command.getErr().printf("%nStopped. To go on: %s%n", resume));
    Runtime.getRuntime().addShutdownHook(farewell);
    try (ProgressDisplay display = new ProgressDisplay(command.getErr(), runner, report::refresh)) {
      Search search = new Search(writer, runner, display);
      if (newLimits != null) {
        search.limit(newLimits);
      }
      if (search.isFinished()) {
        command.getErr().println("This run is finished. To extend it, give a larger --budget.");
      }
      search.run();
    } catch (BattleException e) {
      throw e.robotAtFault()
          ? e
          : new BattleException(
              e.getMessage() + System.lineSeparator() + "To go on: " + resume, false);
    } finally {
      Runtime.getRuntime().removeShutdownHook(farewell);
    }
    report.finish(runner);
    VerdictText.print(run, command.getOut());
  }
}
