package robotune.cli;

import java.io.PrintWriter;
import java.util.concurrent.atomic.AtomicReference;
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
    // A hook cannot be removed once Ctrl-C has begun the shutdown, so it is silenced instead.
    AtomicReference<String> farewell =
        new AtomicReference<>(String.format("%nStopped. To go on: %s%n", resume));
    PrintWriter err = command.getErr();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> err.append(farewell.get()).flush()));
    try (ProgressDisplay display = new ProgressDisplay(err, runner, report::refresh)) {
      Search search = new Search(writer, runner, display);
      if (newLimits != null) {
        search.limit(newLimits);
      }
      if (search.isFinished()) {
        err.println("This run is finished. To extend it, give a larger --budget.");
      }
      search.run();
    } catch (BattleException e) {
      throw e.robotAtFault()
          ? e
          : new BattleException(
              e.getMessage() + System.lineSeparator() + "To go on: " + resume, false);
    } finally {
      farewell.set("");
    }
    report.finish(runner);
    VerdictText.print(run, command.getOut());
  }
}
