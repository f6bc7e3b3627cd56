package robotune.experiment;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import robotune.battle.BattleResult;
import robotune.battle.Faults;
import robotune.battle.Measure;
import robotune.battle.Score;
import robotune.battle.ScoreRange;

/** One robot's battles against one opponent, or in one melee. */
public final class MatchupTally {
  private final Map<Measure, Sample> samples = new EnumMap<>(Measure.class);
  private final List<Place> places = new ArrayList<>(List.of(new Place()));

  /** What one of the robots on the field did over all these battles. */
  public static final class Place {
    private Sample score = Sample.NONE;
    private Sample share = Sample.NONE;
    private Faults faults = Faults.NONE;
    private long wins;

    /** Robocode's total, per battle. */
    public double score() {
      return score.mean();
    }

    public double winPercent() {
      return 100.0 * wins / score.rounds();
    }

    /** The contender's score percentage against this robot; unknown for itself and for a sentry. */
    public Estimate contenderShare() {
      return Statistics.mean(share, ScoreRange.PERCENT, Statistics.RISK);
    }

    public int crashes() {
      return faults.crashes();
    }

    public Faults faults() {
      return faults;
    }

    private void add(Score robot, int rounds) {
      score = score.plus(Sample.of(robot.total(), rounds));
      faults = faults.plus(robot.faults());
      wins += robot.wins();
    }
  }

  void add(BattleResult battle) {
    for (Measure measure : Measure.values()) {
      samples.merge(measure, Sample.of(measure.of(battle), battle.rounds()), Sample::plus);
    }
    own().add(battle.own(), battle.rounds());
    for (int i = 0; i < battle.opponents().size(); i++) {
      if (places.size() == i + 1) {
        places.add(new Place());
      }
      Score opponent = battle.opponents().get(i);
      Place place = places.get(i + 1);
      place.add(opponent, battle.rounds());
      if (!opponent.sentry()) {
        place.share =
            place.share.plus(
                Sample.of(
                    BattleResult.share(battle.own().total(), opponent.total()), battle.rounds()));
      }
    }
  }

  public int battles() {
    return own().score.battles();
  }

  public Estimate estimate(Measure measure) {
    return Statistics.mean(
        sample(measure), measure.range(Math.max(1, opponents().size())), Statistics.RISK);
  }

  public Place own() {
    return places.get(0);
  }

  /** In the matchup's order. */
  public List<Place> opponents() {
    return places.subList(1, places.size());
  }

  public Sample sample(Measure measure) {
    return samples.getOrDefault(measure, Sample.NONE);
  }
}
