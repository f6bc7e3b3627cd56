package robotune.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import robotune.battle.Scenario;

/**
 * Fights contenders on the same seeds until the first is clearly better or worse than each of the
 * others. It looks at the result only each time the battles have doubled, and splits the risk of
 * error between those looks and the rivals, so that its intervals hold wherever it stops.
 */
public final class Comparison {
  /** Scores are skewed, and an interval on fewer pairs than this would be too sure of itself. */
  private static final int FIRST_LOOK_PAIRS = 30;

  /** Fewer would say nothing about a single opponent. */
  private static final int FIRST_LOOK_BATTLES = 4;

  private final Experiment experiment;
  private final List<Contender> contenders;
  private final Scoreboard board;
  private final List<Integer> looks = new ArrayList<>();

  /** Plans for at most so many battles per opponent. */
  public Comparison(Experiment experiment, List<Contender> contenders, int maxBattles) {
    this.experiment = experiment;
    this.contenders = contenders;
    board = new Scoreboard(experiment, contenders.size());
    int first =
        Math.max(FIRST_LOOK_BATTLES, FIRST_LOOK_PAIRS / experiment.scenario().matchups().size());
    looks.add(maxBattles);
    while (looks.get(0) / 2 >= first) {
      looks.add(0, looks.get(0) / 2);
    }
  }

  public void fight(long seed, Progress progress) {
    Scenario scenario = experiment.scenario();
    long opponents = scenario.matchups().size();
    long roundsEach = opponents * contenders.size() * scenario.rules().rounds();
    int battles = 0;
    for (int look : looks) {
      experiment.fight(
          contenders,
          Slot.inTurn(scenario, seed, battles * opponents, look * opponents),
          progress.counting(board, battles * roundsEach, looks.get(looks.size() - 1) * roundsEach));
      battles = look;
      if (rivals().allMatch(rival -> lead(rival).excludesZero())) {
        return;
      }
    }
  }

  /** The places of all contenders but the first. */
  public IntStream rivals() {
    return IntStream.range(1, contenders.size());
  }

  /**
   * Fought by each contender against each opponent. A melee that lost an opponent keeps only the
   * later ones.
   */
  public int battles() {
    return tally(0).met().map(i -> tally(0).against(i).battles()).min().orElse(0);
  }

  public Tally tally(int contender) {
    return board.of(contender);
  }

  /** The first contender's score less a rival's, by the scenario's objective. */
  public Estimate lead(int rival) {
    return board.lead(0, rival, risk());
  }

  /** The same against one opponent. The risk is shared among the opponents too. */
  public Estimate leadAgainst(int matchup, int rival) {
    return board.leadAgainst(matchup, 0, rival, risk() / tally(0).met().count());
  }

  private double risk() {
    return Statistics.RISK / looks.size() / (contenders.size() - 1);
  }
}
