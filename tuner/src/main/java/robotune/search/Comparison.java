package robotune.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hipparchus.distribution.continuous.TDistribution;
import robotune.battle.BattleRequest;
import robotune.battle.BattleResult;
import robotune.battle.BattleRunner;
import robotune.battle.Estimate;
import robotune.battle.Outcome;
import robotune.battle.RobotValues;
import robotune.battle.Scenario;
import robotune.config.Subject;
import robotune.run.Interval;

/**
 * Fights two configs on the same seeds until one is clearly better. It looks at the result only
 * each time the battles have doubled, and splits the 5% risk of error between those looks, so that
 * its intervals hold wherever it stops.
 */
public final class Comparison {
  private static final double RISK = 0.05;

  /** Scores are skewed, and a t interval on fewer pairs than this would be too sure of itself. */
  private static final int FIRST_LOOK_PAIRS = 30;

  private static final int FIRST_LOOK_BATTLES = 4;

  private final Scenario scenario;
  private final PairedTally tally;
  private final List<Integer> looks = new ArrayList<>();
  private int battles;

  /** Plans for at most so many battles an opponent, two or more. */
  public Comparison(Scenario scenario, int maxBattles) {
    this.scenario = scenario;
    tally = new PairedTally(scenario);
    int first = Math.max(FIRST_LOOK_BATTLES, FIRST_LOOK_PAIRS / scenario.matchups().size());
    looks.add(maxBattles);
    while (looks.get(0) / 2 >= first) {
      looks.add(0, looks.get(0) / 2);
    }
  }

  public void fight(
      Subject subject,
      Map<String, String> a,
      Map<String, String> b,
      long seed,
      BattleRunner runner,
      Progress progress) {
    List<RobotValues> sides = List.of(subject.values(a), subject.values(b));
    int opponents = scenario.matchups().size();
    long roundsEach = 2L * opponents * scenario.rules().rounds();
    for (int look : looks) {
      while (battles < look) {
        // In bounded batches, to keep memory flat and the progress bar moving.
        int more = Math.min(look - battles, Math.max(1, 256 / opponents));
        List<Slot> slots = Draws.COMPARISON.evenly(seed, battles, opponents, more);
        List<BattleRequest> requests = new ArrayList<>();
        for (RobotValues side : sides) {
          slots.forEach(
              slot ->
                  requests.add(
                      scenario.request(subject.robot(), side, slot.opponent(), slot.seed())));
        }
        List<BattleResult> results = runner.fight(requests).stream().map(Outcome::orThrow).toList();
        tally.add(
            slots, results.subList(0, slots.size()), results.subList(slots.size(), results.size()));
        battles += more;
        progress.fought(battles * roundsEach, looks.get(looks.size() - 1) * roundsEach);
      }
      if (lead().excludesZero()) {
        return;
      }
    }
  }

  /** Fought by each config against each opponent. */
  public int battles() {
    return battles;
  }

  public PairedTally tally() {
    return tally;
  }

  /** The first config's score less the second's, by the scenario's objective. */
  public Interval lead() {
    return interval(tally.lead());
  }

  public Interval lead(int opponent) {
    return interval(tally.lead(opponent));
  }

  private Interval interval(Estimate lead) {
    double margin =
        lead.error() > 0
            ? lead.error()
                * new TDistribution(lead.degreesOfFreedom())
                    .inverseCumulativeProbability(1 - RISK / 2 / looks.size())
            : 0;
    return new Interval(lead.mean(), lead.mean() - margin, lead.mean() + margin);
  }
}
