package robotune.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import org.hipparchus.stat.StatUtils;
import robotune.battle.Objective;
import robotune.battle.Scenario;

/** What recent battles say about each opponent: whom to fight next, and what a result is worth. */
final class Opponents {
  /** No opponent's spread is taken to be under this share of the mean: luck can hide it. */
  private static final double FLOOR = 0.15;

  private final Scenario scenario;
  private final int count;
  private final Sums[] pooled;
  private final double[] noise;
  private final double[] interest;

  Opponents(Scenario scenario, List<Evidence> recent) {
    this.scenario = scenario;
    count = scenario.matchups().size();
    pooled = new Sums[count];
    Arrays.fill(pooled, Sums.NONE);
    double[] scatter = new double[count];
    int[] repeats = new int[count];
    for (Evidence evidence : recent) {
      evidence.byOpponent.forEach(
          (opponent, sums) -> {
            pooled[opponent] = pooled[opponent].plus(sums);
            scatter[opponent] += sums.scatter();
            repeats[opponent] += sums.count() - 1;
          });
    }
    double usual =
        Arrays.stream(pooled)
                .filter(sums -> sums.count() > 1)
                .mapToDouble(Opponents::spread)
                .average()
                .orElse(1)
            + 1e-6;
    double lowest =
        Arrays.stream(pooled)
            .filter(sums -> sums.count() > 0)
            .mapToDouble(Sums::mean)
            .min()
            .orElse(0);
    noise = new double[count];
    interest = new double[count];
    for (int i = 0; i < count; i++) {
      double spread = pooled[i].count() > 1 ? Math.max(FLOOR * usual, spread(pooled[i])) : usual;
      noise[i] = (scatter[i] + spread * spread) / (repeats[i] + 1);
      double aboveWorst = pooled[i].count() > 0 ? (pooled[i].mean() - lowest) / spread : 0;
      interest[i] = spread * (isWorstCase() ? 1 / (1 + aboveWorst * aboveWorst) : weight(i));
    }
  }

  /**
   * Battles on fresh seeds, shared out by each opponent's weight times the spread of its scores.
   *
   * @param surelyAbove opponents with more than this multiple of an even share get one first
   */
  List<Slot> draw(int battles, double surelyAbove, Random random) {
    record Turn(int opponent, int taken, double due) {}
    PriorityQueue<Turn> queue = new PriorityQueue<>(Comparator.comparingDouble(Turn::due));
    double sure = surelyAbove * StatUtils.mean(interest);
    for (int i = 0; i < count; i++) {
      // A random first turn rotates the opponents when there are more of them than battles.
      queue.add(
          new Turn(
              i,
              0,
              interest[i] > sure && battles >= count
                  ? 0
                  : 0.5 * random.nextDouble() / interest[i]));
    }
    List<Slot> slots = new ArrayList<>();
    while (slots.size() < battles) {
      Turn turn = queue.remove();
      slots.add(new Slot(turn.opponent, random.nextLong() >>> 16));
      queue.add(
          new Turn(turn.opponent, turn.taken + 1, (turn.taken + 1.5) / interest[turn.opponent]));
    }
    return slots;
  }

  /** Sets the score and error of evidence that is among the recent. */
  void appraise(Evidence evidence) {
    if (isWorstCase()) {
      appraiseWorst(evidence);
      return;
    }
    double weights = 0;
    double typical = 0;
    DoubleSummaryStatistics means = new DoubleSummaryStatistics();
    double interestMet = 0;
    for (int i = 0; i < count; i++) {
      if (pooled[i].count() > 0) {
        weights += weight(i);
        typical += weight(i) * pooled[i].mean();
        interestMet += interest[i];
        means.accept(pooled[i].mean());
      }
    }
    double lead = 0;
    double variance = 0;
    double interestFought = 0;
    for (Map.Entry<Integer, Sums> fought : evidence.byOpponent.entrySet()) {
      int i = fought.getKey();
      lead += weight(i) * (fought.getValue().mean() - pooled[i].mean());
      variance += weight(i) * weight(i) * noise[i] / fought.getValue().count();
      interestFought += interest[i];
      means.accept(fought.getValue().mean());
    }
    // Its lead over the others is taken to carry over to the opponents that it has not met,
    // though never to a score that nobody has had.
    double reach = interestMet / interestFought;
    evidence.score =
        Math.max(means.getMin(), Math.min(means.getMax(), (typical + reach * lead) / weights));
    double unmet = interestMet - interestFought;
    evidence.error = Math.sqrt(reach * reach * variance + unmet * unmet) / weights;
  }

  /** The lowest of noisy means is too low, so each is first drawn toward what is typical. */
  private void appraiseWorst(Evidence evidence) {
    evidence.score = Double.MAX_VALUE;
    for (int i = 0; i < count; i++) {
      if (pooled[i].count() > 0) {
        Sums sums = evidence.byOpponent.getOrDefault(i, Sums.NONE);
        double mean = (sums.sum() + 0.5 * pooled[i].mean()) / (sums.count() + 0.5);
        if (mean < evidence.score) {
          evidence.score = mean;
          evidence.error = Math.sqrt(noise[i] / (sums.count() + 0.5));
        }
      }
    }
  }

  private boolean isWorstCase() {
    return scenario.objective() == Objective.WORST_OPPONENT;
  }

  private double weight(int opponent) {
    return scenario.matchups().get(opponent).weight();
  }

  private static double spread(Sums sums) {
    return Math.sqrt(sums.scatter() / (sums.count() - 1));
  }
}
