package robotune.battle;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import robotune.robot.Bundled;
import robotune.testing.Pools;
import robotune.testing.TestRobots;

class TimeLimitTest {
  private static final RobotJar DUCK = Bundled.sample("sample.SittingDuck");
  private static final RobotJar SLOW =
      TestRobots.advanced(
          "Slow",
          """
      public void run() {
        for (int turn = 0; true; turn++) {
          for (long end = System.nanoTime() + 150_000_000; turn == 5 && System.nanoTime() < end; ) {}
          turnGunRight(20);
        }
      }
      public void onSkippedTurn(SkippedTurnEvent event) { throw new IllegalStateException("told of a skip"); }
      """);

  @ParameterizedTest
  @EnumSource
  void aSlowRobotSkipsTurnsOnlyWhenTimed(Engine engine) {
    BattleRequest battle = TestRobots.duel(SLOW, DUCK, 1, 1);
    BattleResult untimed = Pools.fight(Pools.of(engine), battle).orThrow();
    BattleResult timed =
        Pools.fight(Pools.of(engine), battle.in(BattleRequest.Mode.TIMED)).orThrow();
    assertThat(untimed.skippedTurns()).isZero();
    assertThat(untimed.own().faults().first()).isEmpty();
    assertThat(timed.skippedTurns()).isPositive();
  }
}
