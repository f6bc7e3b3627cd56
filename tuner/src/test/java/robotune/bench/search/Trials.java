package robotune.bench.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import robotune.battle.BattleResult;
import robotune.battle.Faults;
import robotune.battle.Measure;
import robotune.battle.NoContest;
import robotune.battle.Outcome;
import robotune.battle.Score;
import robotune.experiment.Experiment;
import robotune.experiment.Scoreboard;
import robotune.experiment.Slot;
import robotune.experiment.Statistics;
import robotune.experiment.Tally;

/**
 * The trials of an optimiser that proposes one genome at a time, and the answer that they lead to.
 * A trial is a few battles of the real length against the next opponents in turn. The start
 * config's score against each opponent, which is measured free of charge, is taken off.
 */
final class Trials {
  static final int BATTLES = 8;

  private static final int FINALISTS = 5;
  private static final int BASELINE_BATTLES = 3;

  private record Trial(double[] genes, double score) {}

  private final Problem problem;
  private final Experiment experiment;
  private final long budget;
  private final List<Trial> trials = new ArrayList<>();
  private Tally baseline;
  private long slots;

  Trials(Problem problem, long budget) {
    this.problem = problem;
    this.budget = budget;
    experiment = new Experiment(problem.tuning().scenario(), problem.runner());
  }

  /** How many fit into the budget, with a tenth of it left for the retest. */
  int count() {
    return (int) (budget * 9 / 10 / BATTLES / problem.length());
  }

  double fight(double[] genes) {
    double score = gain(genes, BATTLES);
    trials.add(new Trial(genes, score));
    return score;
  }

  /** The first one's lead in one battle each, against the next opponent and on one seed. */
  double lead(double[] first, double[] second) {
    double lead = next(List.of(first, second), 1).lead(0, 1, Statistics.RISK).mean();
    return Double.isNaN(lead) ? 0 : lead;
  }

  /**
   * The best score of many is mostly luck, so the best few fight again, beside the mean of the last
   * trials.
   */
  double[] answer() {
    List<Trial> last = trials.subList(Math.max(0, trials.size() - 16), trials.size());
    List<double[]> finalists = new ArrayList<>();
    finalists.add(
        IntStream.range(0, problem.space().size())
            .mapToDouble(
                gene ->
                    last.stream().mapToDouble(trial -> trial.genes[gene]).average().orElseThrow())
            .toArray());
    trials.stream()
        .sorted(Comparator.comparingDouble(trial -> -trial.score))
        .limit(FINALISTS - 1)
        .forEach(trial -> finalists.add(trial.genes));
    Scoreboard board = next(finalists, Math.max(1, budget / 10 / FINALISTS / problem.length()));
    return finalists.get(
        IntStream.range(0, finalists.size())
            .boxed()
            .max(Comparator.comparingDouble(i -> board.of(i).objective().mean()))
            .orElseThrow());
  }

  /** A config that hangs scores nothing in that battle, and the benchmark goes on. */
  static Experiment.Listener losingHangs(Scoreboard board, int rounds) {
    IntFunction<Score> score =
        total -> new Score(total, 0, 0, 0, 0, 0, 0, 0, 0, false, Faults.NONE);
    BattleResult lost =
        new BattleResult(rounds, score.apply(0), List.of(score.apply(1)), 0, 0, 0, 0, null);
    return new Experiment.Listener() {
      @Override
      public void fought(Slot slot, SortedMap<Integer, Outcome> outcomes) {
        outcomes.replaceAll((place, outcome) -> outcome instanceof NoContest ? lost : outcome);
        board.fought(slot, outcomes);
      }

      @Override
      public void forget(int matchup) {
        board.forget(matchup);
      }
    };
  }

  private double gain(double[] genes, int battles) {
    if (baseline == null) {
      baseline =
          next(
                  List.of(problem.space().startGenes()),
                  (long) BASELINE_BATTLES * experiment.scenario().matchups().size())
              .of(0);
    }
    Tally own = next(List.of(genes), battles).of(0);
    return own.met()
        .mapToDouble(
            i ->
                own.against(i).sample(Measure.SCORE_PERCENT).mean()
                    - baseline.against(i).sample(Measure.SCORE_PERCENT).mean())
        .average()
        .orElse(0);
  }

  private Scoreboard next(List<double[]> genomes, long battles) {
    Scoreboard board = new Scoreboard(experiment, genomes.size());
    experiment.fight(
        genomes.stream().map(genes -> problem.contender(problem.config(genes))).toList(),
        Slot.inTurn(problem.tuning().scenario(), problem.seed(), slots, slots + battles),
        losingHangs(board, problem.length()));
    slots += battles;
    return board;
  }
}
