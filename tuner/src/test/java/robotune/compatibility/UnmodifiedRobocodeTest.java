package robotune.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import robotune.battle.BattleRequest;
import robotune.battle.BattleResult;
import robotune.battle.Outcome;
import robotune.battle.RobotJar;
import robotune.battle.RobotValues;
import robotune.battle.Rules;
import robotune.battle.Score;
import robotune.robot.Bundled;
import robotune.robot.RobotLibrary;
import robotune.testing.Cli;
import robotune.testing.Pools;
import robotune.testing.TestBots;
import robotune.testing.TestRobots;
import robotune.testing.UnmodifiedRobocode;
import testbots.Brittle;
import testbots.Punctual;
import testbots.Sentry;
import testbots.Stillborn;

/**
 * Holds our engine, our check and our exported jars against a Robocode that nothing has patched.
 */
class UnmodifiedRobocodeTest {
  private static final RobotJar PUNCTUAL = packaged(Punctual.class);
  private static final List<BattleRequest> SCORED =
      List.of(
          TestRobots.duel(PUNCTUAL, Suspects.robot("HoldsGone"), 2, 1),
          TestRobots.duel(packaged(Brittle.class), PUNCTUAL, 3, 2),
          TestRobots.duel(PUNCTUAL, packaged(Stillborn.class), 3, 3),
          new BattleRequest(
              PUNCTUAL,
              RobotValues.NONE,
              List.of(packaged(Sentry.class), PUNCTUAL),
              Rules.DUEL.withRounds(2),
              4));
  private static final List<BattleRequest> SUSPECTED =
      Stream.concat(Suspects.UNLOADABLE.stream(), Suspects.LOADABLE.stream())
          .map(robot -> TestRobots.duel(robot, PUNCTUAL, 1, 1))
          .toList();

  private static BattleRequest exported;
  private static UnmodifiedRobocode robocode;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    Path jar = folder.resolve("tuned.jar");
    Cli.ok("export", "../runs/example", "--jar", jar, "--robot-version", "9.1");
    RobotLibrary library = RobotLibrary.open(List.of(jar), List.of());
    exported = TestRobots.duel(library.find(Bundled.BOT + " 9.1"), PUNCTUAL, 2, 1);
    robocode =
        UnmodifiedRobocode.patient(
            Stream.of(SCORED, SUSPECTED, List.of(exported)).flatMap(List::stream).toList());
  }

  @AfterAll
  static void stop() {
    if (robocode != null) {
      robocode.close();
    }
  }

  @Test
  void scoresAreTheSameWithCrashesAndSentries() {
    List<BattleResult> ours =
        Pools.fightAll(Pools.best(), SCORED).stream().map(Outcome::orThrow).toList();
    assertThat(ours.get(1).own().faults().crashes()).isEqualTo(3);
    assertThat(ours.get(2).opponents().get(0).faults().crashes()).isEqualTo(2);
    assertThat(robocode.fight(SCORED))
        .isEqualTo(ours.stream().map(UnmodifiedRobocodeTest::totals).toList());
  }

  @Test
  void robocodeStopsTheRobotsThatTheCheckObjectsToAndNoOthers() {
    List<List<Integer>> scores = robocode.fight(SUSPECTED);
    for (int index = 0; index < scores.size(); index++) {
      RobotJar robot = SUSPECTED.get(index).robot();
      boolean passes =
          RobocodeCheck.obstacle(robot).isEmpty() && RobocodeCheck.warnings(robot).isEmpty();
      assertThat(!scores.get(index).isEmpty() && scores.get(index).get(0) > 0)
          .as("%s: %s", robot, scores.get(index))
          .isEqualTo(passes);
    }
  }

  @Test
  void anExportedJarLoadsAndFightsAsItDoesHere() {
    BattleResult ours = Pools.fight(Pools.best(), exported).orThrow();
    assertThat(ours.own().wins()).isEqualTo(2);
    assertThat(robocode.fight(List.of(exported))).containsExactly(totals(ours));
  }

  private static List<Integer> totals(BattleResult battle) {
    return Stream.concat(Stream.of(battle.own()), battle.opponents().stream())
        .map(Score::total)
        .toList();
  }

  private static RobotJar packaged(Class<?> robot) {
    return Suspects.packaged(TestBots.jar(robot));
  }
}
