package robotune.cli;

import java.io.PrintWriter;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import robotune.battle.BattleException;
import robotune.battle.BattleRunner;
import robotune.replay.Replays;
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
    String resume = run.resumeCommand();
    LiveReport report = new LiveReport(run);
    PrintWriter err = command.getErr();
    ProgressDisplay display = new ProgressDisplay(err, runner, report::refresh);
    // A hook cannot be removed once Ctrl-C has begun the shutdown, so it is silenced instead.
    AtomicBoolean searching = new AtomicBoolean(true);
    Runnable farewell =
        () -> {
          if (searching.get()) {
            display.close();
            err.println("Stopped. To go on: " + resume);
          }
        };
    Runtime.getRuntime().addShutdownHook(new Thread(farewell));
    try (display) {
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
      searching.set(false);
    }
    report.finish(new Replays(run, runner).showcase());
    VerdictText.print(run, command.getOut());
  }
}
