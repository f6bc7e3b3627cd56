package robotune.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import robotune.battle.BattleRequest;
import robotune.battle.BattleResult;
import robotune.battle.BattleRunner;
import robotune.battle.RobotValues;
import robotune.battle.Rules;
import robotune.battle.pool.Jdk;
import robotune.report.Table;
import robotune.robot.Bundled;

/** {@code robotune doctor}: says what will fight the battles, and fights one. */
@Command(
    name = "doctor",
    description = "Shows which JDKs and engine will be used, and fights one battle.",
    footerHeading = "%nExamples:%n",
    footer = {"  robotune doctor", "  robotune doctor --jdk /opt/jdk-25"})
final class DoctorCommand implements Runnable {
  @Spec private CommandSpec spec;
  @Mixin private WorkerOptions workers;

  @Override
  public void run() {
    PrintWriter out = spec.commandLine().getOut();
    out.println(new Version().getVersion()[0]);
    Jdk forBattles = workers.jdk();
    Table jdks = new Table("JDK", "Folder", "Runs");
    Stream.concat(Stream.of(forBattles), Jdk.installed().stream())
        .distinct()
        .forEach(jdk -> jdks.row(jdk.version(), jdk.home(), uses(jdk, forBattles)));
    jdks.print(out);
    try (BattleRunner runner = workers.open()) {
      out.println("Engine: " + runner.description() + "; workers: " + runner.capacity());
      BattleRequest battle =
          new BattleRequest(
              Bundled.bot(),
              RobotValues.NONE,
              List.of(Bundled.sample("sample.SpinBot")),
              Rules.DUEL.withRounds(3),
              1);
      BattleResult result = BattleRunner.await(runner.submit(battle)).orThrow();
      out.println(
          "The bundled bot fought sample.SpinBot for 3 rounds: "
              + result.own().total()
              + " to "
              + result.opponents().get(0).total()
              + ". All is well.");
    }
  }

  private static String uses(Jdk jdk, Jdk forBattles) {
    if (jdk.equals(Jdk.current())) {
      return jdk.equals(forBattles) ? "tuner, battles" : "tuner";
    }
    return jdk.equals(forBattles) ? "battles" : "";
  }
}
