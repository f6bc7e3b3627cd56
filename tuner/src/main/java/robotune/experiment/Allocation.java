package robotune.experiment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import robotune.battle.Scenario;

/** What recent battles say about each opponent: whom to fight next, and what a result is worth. */
public final class Allocation {
  /** No opponent's spread is taken to be under this share of the mean: luck can hide it. */
  private static final double FLOOR = 0.15;

  /** What is known of one matchup. */
  private record Opponent(
      int matchup, double weight, Sample pooled, double noise, double interest) {}

  /** A score by the objective from uneven battles, fit to rank by but not to report. */
  public record Appraisal(double score, double error) {}

  private final boolean worstCase;
  private final Map<Integer, Opponent> opponents = new LinkedHashMap<>();

  /** Learns from each recent contender's samples, by matchup. */
  public Allocation(Scenario scenario, List<? extends Map<Integer, Sample>> recent) {
    worstCase = scenario.objective().isWorstCase();
    Map<Integer, List<Sample>> seen = new HashMap<>();
    recent.forEach(
        each ->
            each.forEach(
                (matchup, sample) ->
                    seen.computeIfAbsent(matchup, unused -> new ArrayList<>()).add(sample)));
    List<Sample> all = seen.values().stream().map(Allocation::pool).toList();
    double usual =
        1e-6
            + all.stream()
                .filter(each -> each.battles() > 1)
                .mapToDouble(Allocation::spread)
                .average()
                .orElse(1);
    double lowest = all.stream().mapToDouble(Sample::mean).min().orElse(0);
    scenario
        .counted()
        .forEach(
            matchup -> {
              List<Sample> samples = seen.getOrDefault(matchup, List.of());
              Sample pooled = pool(samples);
              double spread =
                  pooled.battles() > 1 ? Math.max(FLOOR * usual, spread(pooled)) : usual;
              double scatter = samples.stream().mapToDouble(Sample::scatter).sum();
              double noise = (scatter + spread * spread) / (pooled.battles() - samples.size() + 1);
              double aboveWorst = samples.isEmpty() ? 0 : (pooled.mean() - lowest) / spread;
              double weight = scenario.matchups().get(matchup).weight();
              double interest = spread * (worstCase ? 1 / (1 + aboveWorst * aboveWorst) : weight);
              opponents.put(matchup, new Opponent(matchup, weight, pooled, noise, interest));
            });
  }

  /**
   * Battles on fresh seeds, shared out by each opponent's weight times the spread of its scores.
   *
   * @param surelyAbove opponents with more than this multiple of an even share get one first
   */
  public List<Slot> draw(int battles, double surelyAbove, Random random) {
    record Turn(Opponent opponent, int taken, double due) {}

    PriorityQueue<Turn> queue = new PriorityQueue<>(Comparator.comparingDouble(Turn::due));
    double sure =
        surelyAbove
            * opponents.values().stream().mapToDouble(Opponent::interest).average().orElseThrow();
    for (Opponent opponent : opponents.values()) {
      // A random first turn rotates the opponents when there are more of them than battles.
      boolean first = opponent.interest > sure && battles >= opponents.size();
      queue.add(new Turn(opponent, 0, first ? 0 : 0.5 * random.nextDouble() / opponent.interest));
    }
    List<Slot> slots = new ArrayList<>();
    while (slots.size() < battles) {
      Turn turn = queue.remove();
      slots.add(new Slot(turn.opponent.matchup, random.nextLong() >>> 16));
      queue.add(
          new Turn(turn.opponent, turn.taken + 1, (turn.taken + 1.5) / turn.opponent.interest));
    }
    return slots;
  }

  /** Of one of the recent contenders; empty if it has met no opponent that counts. */
  public Optional<Appraisal> appraise(Map<Integer, Sample> own) {
    List<Opponent> known =
        opponents.values().stream().filter(each -> each.pooled.battles() > 0).toList();
    if (known.stream().noneMatch(each -> own.containsKey(each.matchup))) {
      return Optional.empty();
    }
    return Optional.of(worstCase ? worst(own, known) : mean(own, known));
  }

  private static Appraisal mean(Map<Integer, Sample> own, List<Opponent> known) {
    double weights = 0;
    double typical = 0;
    double lead = 0;
    double variance = 0;
    double fought = 0;
    double unmet = 0;
    DoubleSummaryStatistics means = new DoubleSummaryStatistics();
    for (Opponent each : known) {
      Sample sample = own.get(each.matchup);
      weights += each.weight;
      typical += each.weight * each.pooled.mean();
      means.accept(each.pooled.mean());
      if (sample == null) {
        unmet += each.interest;
      } else {
        lead += each.weight * (sample.mean() - each.pooled.mean());
        variance += each.weight * each.weight * each.noise / sample.battles();
        fought += each.interest;
        means.accept(sample.mean());
      }
    }
    // Its lead over the others is taken to carry over to the opponents that it has not met,
    // though never to a score that nobody has had.
    double reach = (fought + unmet) / fought;
    return new Appraisal(
        Math.max(means.getMin(), Math.min(means.getMax(), (typical + reach * lead) / weights)),
        Math.sqrt(reach * reach * variance + unmet * unmet) / weights);
  }

  /** The lowest of noisy means is too low, so each is first drawn toward what is typical. */
  private static Appraisal worst(Map<Integer, Sample> own, List<Opponent> known) {
    return known.stream()
        .map(
            each -> {
              Sample sample = own.getOrDefault(each.matchup, Sample.NONE);
              double battles = sample.battles() + 0.5;
              return new Appraisal(
                  (sample.sum() + 0.5 * each.pooled.mean()) / battles,
                  Math.sqrt(each.noise / battles));
            })
        .min(Comparator.comparingDouble(Appraisal::score))
        .orElseThrow();
  }

  private static Sample pool(List<Sample> samples) {
    return samples.stream().reduce(Sample.NONE, Sample::plus);
  }

  private static double spread(Sample sample) {
    return Math.sqrt(sample.variance());
  }
}
