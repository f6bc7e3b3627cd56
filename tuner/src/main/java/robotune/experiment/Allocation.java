package robotune.experiment;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.TreeMap;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.descriptive.moment.Mean;
import robotune.battle.Scenario;

/**
 * What battles have shown of each opponent, and so whom to fight next. Checkpoints hold it as JSON,
 * so its names are part of the run folder's format.
 */
public final class Allocation {
  /** No opponent's spread is taken to be under this share of the mean: luck can hide it. */
  private static final double FLOOR = 0.15;

  /** The share of the latest scores in what is known of an opponent. */
  private static final double FRESH = 0.5;

  /**
   * The recent contenders' mean score against an opponent, and the variance among them; below 0 if
   * unknown.
   */
  private record Level(double mean, double variance) {}

  private final NavigableMap<Integer, Level> levels = new TreeMap<>();

  /** Takes the scores of some contenders in one slot. */
  public void learn(int matchup, double... scores) {
    Level seen =
        new Level(StatUtils.mean(scores), scores.length > 1 ? StatUtils.variance(scores) : -1);
    levels.merge(
        matchup,
        seen,
        (old, now) ->
            old.variance < 0
                ? now
                : new Level(
                    old.mean + FRESH * (now.mean - old.mean),
                    now.variance < 0
                        ? old.variance
                        : old.variance + FRESH * (now.variance - old.variance)));
  }

  public void forget(int matchup) {
    levels.remove(matchup);
  }

  /** The recent contenders' mean score against an opponent that has been met. */
  public double level(int matchup) {
    return requireNonNull(levels.get(matchup)).mean;
  }

  /** Their score by the objective, over the opponents that have been met. */
  public double level(Scenario scenario) {
    int[] met = scenario.counted().filter(levels::containsKey).toArray();
    double[] means = Arrays.stream(met).mapToDouble(this::level).toArray();
    return scenario.objective().isWorstCase() || met.length == 0
        ? StatUtils.min(means)
        : new Mean()
            .evaluate(
                means,
                Arrays.stream(met).mapToDouble(i -> scenario.matchups().get(i).weight()).toArray());
  }

  /**
   * Battles on fresh seeds, shared out by each opponent's weight times the spread of its scores.
   * For the worst case they go to those near the bottom.
   */
  public List<Slot> draw(Scenario scenario, int battles, Random random) {
    record Turn(int matchup, double interest, double due) {}

    double usual =
        1e-6
            + scenario
                .counted()
                .mapToDouble(this::spread)
                .filter(Double::isFinite)
                .average()
                .orElse(1);
    double lowest = level(scenario);
    PriorityQueue<Turn> queue = new PriorityQueue<>(Comparator.comparingDouble(Turn::due));
    scenario
        .counted()
        .forEach(
            matchup -> {
              double spread =
                  Double.isFinite(spread(matchup))
                      ? Math.max(FLOOR * usual, spread(matchup))
                      : usual;
              boolean worstCase = scenario.objective().isWorstCase();
              double above =
                  worstCase && Double.isFinite(spread(matchup))
                      ? (level(matchup) - lowest) / spread
                      : 0;
              double interest =
                  worstCase
                      ? 1 / (1 + above * above)
                      : spread * scenario.matchups().get(matchup).weight();
              // A random first turn rotates the opponents when there are more of them than battles.
              queue.add(new Turn(matchup, interest, random.nextDouble() / interest));
            });
    List<Slot> draws = new ArrayList<>();
    while (draws.size() < battles) {
      Turn turn = queue.remove();
      draws.add(new Slot(turn.matchup, random.nextLong() >>> 16));
      queue.add(new Turn(turn.matchup, turn.interest, turn.due + 1 / turn.interest));
    }
    return draws;
  }

  /** NaN if it is unknown. */
  private double spread(int matchup) {
    Level level = levels.get(matchup);
    return level == null ? Double.NaN : Math.sqrt(level.variance);
  }
}
