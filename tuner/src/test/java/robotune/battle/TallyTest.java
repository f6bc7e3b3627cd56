package robotune.battle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TallyTest {

  @Test
  void flawlessBattlesLeaveADoubtThatShrinksWithTheirNumber() {
    assertThat(flawless(2).low()).isBetween(99.0, 99.5);
    assertThat(flawless(200).low()).isBetween(99.99, 99.999);
    assertThat(flawless(1).low()).isNaN();
  }

  private static Estimate flawless(int battles) {
    Matchup duel = Matchup.duel(RobotJar.of("a.B", "", Map.of()));
    Tally tally = new Tally(new Scenario(List.of(duel), Rules.DUEL, Objective.APS));
    Score all = new Score(6300, 0, 0, 0, 0, 0, 0, 35, 35, false, robotune.battle.Faults.NONE);
    Score none = new Score(0, 0, 0, 0, 0, 0, 0, 0, 0, false, robotune.battle.Faults.NONE);
    for (int i = 0; i < battles; i++) {
      tally.add(0, new BattleResult(35, all, List.of(none), 1, 0, 0, null));
    }
    return tally.objective();
  }
}
