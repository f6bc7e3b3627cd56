package robotune.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import robotune.battle.BattleResult;
import robotune.battle.Objective;
import robotune.battle.Rules;
import robotune.battle.Scenario;
import robotune.testing.Landscape;

class AllocationTest {
  private final Allocation allocation = new Allocation();
  private final Random random = new Random(1);

  @Test
  void opponentsTakeTurnsAcrossSmallDrawsHoweverErraticTheyAre() {
    IntStream.range(0, 50).forEach(i -> allocation.learn(i, 50 - i, 50 + i));
    assertThat(turns(50, 100)).containsOnly(8);
  }

  @Test
  void anOpponentWithLittleAtStakeGetsFewTurns() {
    allocation.learn(0, 100, 100);
    allocation.learn(1, 50, 50);
    int[] turns = turns(2, 25);
    assertThat(turns[0]).isBetween(1, turns[1] / 10);
  }

  @Test
  void inAWideBedADearOpponentIsThinnedButStillMet() {
    meter(50);
    int[] turns = turns(50, 1000);
    assertThat(turns[0]).isBetween(1, turns[1] / 20);
  }

  @Test
  void eachOfAFewOpponentsCountsInFullWhateverItCosts() {
    meter(5);
    assertThat(turns(5, 10)).containsOnly(8);
  }

  /** The first opponent costs hundreds of times as much as the others. */
  private void meter(int opponents) {
    for (int i = 0; i < opponents; i++) {
      long work = i == 0 ? 3_000_000_000L : 1_000_000;
      allocation.learnCost(i, new BattleResult(1, null, List.of(), 500, 0, 0, work, null));
    }
  }

  private int[] turns(int opponents, int draws) {
    Scenario scenario =
        new Scenario(
            IntStream.range(0, opponents).mapToObj(Landscape::opponent).toList(),
            Rules.DUEL,
            Objective.APS);
    int[] turns = new int[opponents];
    for (int i = 0; i < draws; i++) {
      allocation
          .draw(scenario, 4, score -> score * (100 - score), random)
          .forEach(slot -> turns[slot.matchup()]++);
    }
    return turns;
  }
}
