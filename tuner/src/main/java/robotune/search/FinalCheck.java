package robotune.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import robotune.battle.BattleResult;
import robotune.battle.Estimate;
import robotune.battle.Matchup;
import robotune.battle.Scenario;
import robotune.run.Interval;
import robotune.run.Phase;
import robotune.run.Result;
import robotune.run.ResultRow;
import robotune.run.ResultRow.Side;
import robotune.tuning.Tuning;

/** Scores the challenger and the start config on battles that had no part in choosing it. */
final class FinalCheck {
  private final Tuning tuning;
  private final Arena arena;
  private final long seed;

  FinalCheck(Tuning tuning, Arena arena, long seed) {
    this.tuning = tuning;
    this.arena = arena;
    this.seed = seed;
  }

  /**
   * Fights at most so many rounds. If the challenger crashes, the result is the start config's.
   *
   * @param step tells this check's seeds from those of any other in the run
   * @param wonRace whether it beat the start config in the final race; if not, only a clear lead
   *     here will do
   */
  Result run(Genome challenger, Genome start, boolean wonRace, long rounds, long step) {
    Scenario searched = tuning.scenario();
    List<Matchup> everyone =
        Stream.concat(searched.matchups().stream(), tuning.heldOut().stream()).toList();
    long each = rounds / 2 / everyone.size();
    int length = (int) Math.min(searched.rules().rounds(), each / 2);
    if (length < searched.rules().rounds()) {
      LoggerFactory.getLogger(FinalCheck.class)
          .warn(
              "So short a run can check its winner only in battles of {} rounds, not {}.",
              length,
              searched.rules().rounds());
    }
    Scenario scenario =
        new Scenario(everyone, searched.rules().withRounds(length), searched.objective());
    int battles = (int) (each / length);
    List<Slot> slots = Draws.CHECK.evenly(seed, step, everyone.size(), battles);
    Map<Genome, List<BattleResult>> results =
        arena.fight(Stream.of(start, challenger).distinct().toList(), scenario, slots, Phase.CHECK);
    Genome best = challenger.crashed ? start : challenger;
    List<BattleResult> ofBest = requireNonNull(results.get(best));
    List<BattleResult> ofStart = requireNonNull(results.get(start));
    PairedTally overall = new PairedTally(searched).add(slots, ofBest, ofStart);
    report(start, overall.second().objective());
    if (!challenger.isStart()) {
      report(challenger, overall.first().objective());
    }
    Estimate lead = overall.lead();
    return new Result(
        best.id,
        !((wonRace ? lead.mean() : lead.low()) > 0),
        new ResultRow(
            ResultRow.ALL,
            false,
            battles * searched.matchups().size(),
            Side.of(overall.first()),
            Side.of(overall.second()),
            Interval.of(lead)),
        rows(scenario, new PairedTally(scenario).add(slots, ofBest, ofStart), battles));
  }

  private List<ResultRow> rows(Scenario scenario, PairedTally tally, int battles) {
    List<ResultRow> rows = new ArrayList<>();
    for (int i = 0; i < scenario.matchups().size(); i++) {
      rows.add(
          new ResultRow(
              scenario.matchups().get(i).label(),
              i >= tuning.scenario().matchups().size(),
              battles,
              Side.of(tally.first(), i, scenario.objective()),
              Side.of(tally.second(), i, scenario.objective()),
              Interval.of(tally.lead(i))));
    }
    return rows;
  }

  private void report(Genome genome, Estimate score) {
    arena.report(genome, score.mean(), score.error(), Phase.CHECK);
  }
}
