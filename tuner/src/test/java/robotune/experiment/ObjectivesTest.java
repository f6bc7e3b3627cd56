package robotune.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import robotune.battle.BattleResult;
import robotune.battle.Faults;
import robotune.battle.Matchup;
import robotune.battle.Objective;
import robotune.battle.Rules;
import robotune.battle.Scenario;
import robotune.battle.Score;
import robotune.battle.ScoreRange;
import robotune.testing.Landscape;

/**
 * Each objective's value on battles that were added up by hand, and how often its intervals hold.
 */
class ObjectivesTest {
  private static final int TRIALS = 400;

  /** 95% less three standard errors of so many trials. */
  private static final double LEAST_HELD = 0.917 * TRIALS;

  @ParameterizedTest
  @CsvSource({
    "APS,60",
    "ROUNDS_WON,32.5",
    "BULLET_DAMAGE,17.5",
    "WORST_OPPONENT,55",
    "SURVIVAL_FIRSTS,45",
    "SURVIVAL_SCORE,37.5",
    "ENERGY_CONSERVED,82.5"
  })
  void knownAnswers(Objective objective, double expected) {
    Tally tally =
        new Tally(
            new Scenario(
                List.of(Landscape.opponent(0), new Matchup(Landscape.opponent(1).opponents(), 3)),
                Rules.DUEL,
                objective));
    tally.add(0, battle(10, score(900, 450, 500, 9, 9), score(100, 50, 0, 1, 1)));
    tally.add(0, battle(10, score(600, 150, 300, 9, 5), score(400, 350, 200, 1, 1)));
    // Two of these rounds are drawn: a first for both, and a win for neither.
    tally.add(1, battle(10, score(550, 150, 100, 3, 2), score(450, 350, 200, 7, 6)));
    assertThat(tally.objective().mean()).isCloseTo(expected, within(1e-9));
  }

  @Test
  void twelveWinsOfTwelveLeaveRoomForEightyPercent() {
    Tally tally = new Tally(scenario(Objective.ROUNDS_WON, 1, 1));
    for (int i = 0; i < 12; i++) {
      tally.add(0, battle(1, score(100, 50, 50, 1, 1), score(0, 0, 0, 0, 0)));
    }
    assertThat(tally.objective().low()).isCloseTo(75.75, within(0.01));
    assertThat(tally.objective().high()).isEqualTo(100);
  }

  @Test
  void twoPairedWinsProveNothing() {
    Score all = score(100, 50, 50, 1, 1);
    Score none = score(0, 0, 0, 0, 0);
    Scoreboard board =
        new Scoreboard(new Experiment(scenario(Objective.ROUNDS_WON, 1, 1), null), 2);
    for (int i = 0; i < 2; i++) {
      board.fought(
          new Slot(0, i), new TreeMap<>(Map.of(0, battle(1, all, none), 1, battle(1, none, all))));
    }
    assertThat(board.lead(0, 1, Statistics.RISK).low()).isBetween(-100.0, 0.0);
  }

  @ParameterizedTest
  @EnumSource(Objective.class)
  void intervalsHoldAtSmallAndLargeSamples(Objective objective) {
    // Opponents, battles per opponent, rounds per battle.
    int[][] sizes = {
      {1, 12, 1}, {1, 2, 1}, {1, 1, 10}, {3, 2, 10}, {12, 1, 1}, {12, 1, 5}, {2, 30, 3}
    };
    Random random = new Random(objective.ordinal());
    for (int[] size : sizes) {
      for (double strength : new double[] {0.55, 0.97}) {
        Scenario scenario = scenario(objective, size[0], size[2]);
        double[] truth = new double[2];
        Scoreboard endless = play(scenario, 4000, strength, random);
        Arrays.setAll(truth, side -> endless.of(side).objective().mean());
        int scoreHeld = 0;
        int leadHeld = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
          Scoreboard board = play(scenario, size[1], strength, random);
          Estimate score = board.of(0).objective();
          scoreHeld += holds(score, truth[0]);
          leadHeld += holds(board.lead(0, 1, Statistics.RISK), truth[0] - truth[1]);
          if (objective.measure().range(1).equals(ScoreRange.PERCENT)) {
            assertThat(score.low() >= 0 && score.high() <= 100).isTrue();
          }
        }
        String where = Arrays.toString(size) + " at " + strength;
        assertThat((double) scoreHeld).as("scores, " + where).isGreaterThan(LEAST_HELD);
        assertThat((double) leadHeld).as("leads, " + where).isGreaterThan(LEAST_HELD);
      }
    }
  }

  @Test
  void aFewOpponentsDoNotSpeakWithCertaintyForTheRest() {
    List<Integer> truths = new ArrayList<>(List.of(100, 100, 100, 99, 95, 93, 80, 34, 15));
    Random random = new Random(1);
    for (int met = 1; met < truths.size(); met++) {
      int held = 0;
      for (int trial = 0; trial < TRIALS; trial++) {
        Collections.shuffle(truths, random);
        Tally tally = new Tally(scenario(Objective.APS, truths.size(), 35));
        for (int i = 0; i < met; i++) {
          tally.add(
              i,
              battle(35, score(truths.get(i), 0, 0, 0, 0), score(100 - truths.get(i), 0, 0, 0, 0)));
        }
        held += holds(tally.objective(), 716.0 / 9);
      }
      assertThat((double) held).as(met + " met").isGreaterThan(LEAST_HELD);
    }
  }

  @Test
  void manyBattlesGiveAnIntervalNoWiderThanItNeedBe() {
    Estimate score =
        play(scenario(Objective.APS, 3, 35), 30, 0.55, new Random(1)).of(0).objective();
    assertThat(score.high() - score.low()).isLessThan(2 * 2.1 * score.error());
  }

  private static int holds(Estimate estimate, double truth) {
    return estimate.low() <= truth && truth <= estimate.high() ? 1 : 0;
  }

  private static Scoreboard play(Scenario scenario, int battles, double strength, Random random) {
    Scoreboard board = new Scoreboard(new Experiment(scenario, null), 2);
    for (Slot slot : Slot.byOpponent(scenario, 0, battles)) {
      double chance = strength - 0.03 * slot.matchup();
      int rounds = scenario.rules().rounds();
      board.fought(
          slot,
          new TreeMap<>(
              Map.of(0, play(rounds, chance, random), 1, play(rounds, chance - 0.15, random))));
    }
    return board;
  }

  /** The winner of a round takes most of its points. */
  private static BattleResult play(int rounds, double chance, Random random) {
    int[] wins = new int[2];
    int[] damage = new int[2];
    for (int round = 0; round < rounds; round++) {
      int winner = random.nextDouble() < chance ? 0 : 1;
      wins[winner]++;
      damage[winner] += 70 + random.nextInt(40);
      damage[1 - winner] += (int) (70 * Math.pow(random.nextDouble(), 3));
    }
    IntFunction<Score> side =
        i -> score(60 * wins[i] + damage[i], 50 * wins[i], damage[i], wins[i], wins[i]);
    return battle(rounds, side.apply(0), side.apply(1));
  }

  private static Scenario scenario(Objective objective, int opponents, int rounds) {
    return new Scenario(
        IntStream.range(0, opponents).mapToObj(Landscape::opponent).toList(),
        Rules.DUEL.withRounds(rounds),
        objective);
  }

  private static BattleResult battle(int rounds, Score own, Score opponent) {
    return new BattleResult(rounds, own, List.of(opponent), 1, 0, 0, 0, null);
  }

  private static Score score(int total, int survival, int damage, int firsts, int wins) {
    return new Score(total, survival, 0, damage, 0, 0, 0, firsts, wins, false, Faults.NONE);
  }
}
