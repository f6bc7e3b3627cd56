package robotune.search;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import robotune.battle.BattleResult;
import robotune.battle.Estimate;
import robotune.battle.Matchup;
import robotune.battle.Measure;
import robotune.battle.Objective;
import robotune.battle.Scenario;
import robotune.battle.Tally;

/** Adds up two configs' battles on the same seeds, and the first one's lead over the second. */
public final class PairedTally {
  private final Scenario scenario;
  private final Measure measure;
  private final Tally first;
  private final Tally second;
  private final List<StreamingStatistics> leads;

  PairedTally(Scenario scenario) {
    this.scenario = scenario;
    measure = scenario.objective().measure();
    first = new Tally(scenario);
    second = new Tally(scenario);
    leads = Stream.generate(StreamingStatistics::new).limit(scenario.matchups().size()).toList();
  }

  /** Adds the battles of each slot that is against one of the scenario's opponents. */
  PairedTally add(List<Slot> slots, List<BattleResult> firsts, List<BattleResult> seconds) {
    for (int i = 0; i < slots.size(); i++) {
      int opponent = slots.get(i).opponent();
      if (opponent < leads.size()) {
        first.add(opponent, firsts.get(i));
        second.add(opponent, seconds.get(i));
        leads.get(opponent).addValue(measure.of(firsts.get(i)) - measure.of(seconds.get(i)));
      }
    }
    return this;
  }

  public Tally first() {
    return first;
  }

  public Tally second() {
    return second;
  }

  Estimate lead(int opponent) {
    return Estimate.of(leads.get(opponent));
  }

  /** By the scenario's objective. */
  Estimate lead() {
    if (scenario.objective() != Objective.WORST_OPPONENT) {
      return Estimate.weighted(
          IntStream.range(0, leads.size()).mapToObj(this::lead).toList(),
          scenario.matchups().stream().map(Matchup::weight).toList());
    }
    if (worst(first) == worst(second)) {
      return lead(worst(first));
    }
    Estimate a = first.objective();
    Estimate b = second.objective();
    return new Estimate(
        a.mean() - b.mean(), StrictMath.hypot(a.error(), b.error()), a.degreesOfFreedom());
  }

  private int worst(Tally tally) {
    return IntStream.range(0, leads.size())
        .boxed()
        .min(Comparator.comparingDouble(opponent -> tally.of(opponent, measure).mean()))
        .orElseThrow();
  }
}
