package robotune.battle;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.descriptive.StreamingStatistics;

/** Adds up one robot's battles in a scenario, in constant memory. */
public final class Tally {
  /**
   * The points lost in a bad round too rare to have been seen. Without it, a strong robot whose
   * battles all scored 100 would be called perfect with no doubt at all.
   */
  private static final double UNSEEN_MISHAP = 25;

  private final Scenario scenario;
  private final List<Map<Measure, StreamingStatistics>> samples;

  public Tally(Scenario scenario) {
    this.scenario = scenario;
    samples =
        Stream.<Map<Measure, StreamingStatistics>>generate(() -> new EnumMap<>(Measure.class))
            .limit(scenario.matchups().size())
            .toList();
  }

  public void add(int matchup, BattleResult battle) {
    for (Measure measure : Measure.values()) {
      sample(matchup, measure).addValue(measure.of(battle));
    }
  }

  public Estimate of(int matchup, Measure measure) {
    Estimate seen = Estimate.of(sample(matchup, measure));
    double rounds = (seen.degreesOfFreedom() + 1) * scenario.rules().rounds();
    double error = StrictMath.hypot(seen.error(), UNSEEN_MISHAP / rounds);
    double sureness = StrictMath.pow(error / seen.error(), 4);
    return new Estimate(seen.mean(), error, Math.min(1e6, seen.degreesOfFreedom() * sureness));
  }

  /** The weighted mean over the opponents. */
  public Estimate overall(Measure measure) {
    return Estimate.weighted(
        perMatchup(measure), scenario.matchups().stream().map(Matchup::weight).toList());
  }

  /** The score by the scenario's objective. */
  public Estimate objective() {
    Measure measure = scenario.objective().measure();
    return scenario.objective() == Objective.WORST_OPPONENT
        ? Collections.min(perMatchup(measure), Comparator.comparingDouble(Estimate::mean))
        : overall(measure);
  }

  private List<Estimate> perMatchup(Measure measure) {
    return IntStream.range(0, samples.size()).mapToObj(matchup -> of(matchup, measure)).toList();
  }

  private StreamingStatistics sample(int matchup, Measure measure) {
    return samples.get(matchup).computeIfAbsent(measure, unused -> new StreamingStatistics());
  }
}
