package robotune.bench.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The trials of an optimiser that proposes one genome at a time, and the answer they lead to. */
final class Trials {
  /** Rounds a battle: half the real length, for twice the trials. */
  static final int LENGTH = 5;

  private static final int FINALISTS = 5;
  private static final long RETEST = 1_000_000;

  private record Trial(double[] genes, double score) {}

  private final Problem problem;
  private final List<Trial> trials = new ArrayList<>();

  Trials(Problem problem) {
    this.problem = problem;
  }

  /** How many fit into a budget, with a tenth of it left for the retest. */
  int within(long budget) {
    return (int) (budget * 9 / 10 / problem.cost(LENGTH));
  }

  double fight(double[] genes, long instance) {
    double score = problem.trial(genes, LENGTH, instance);
    trials.add(new Trial(genes, score));
    return score;
  }

  /**
   * What it would have answered with this budget. The best score of many is mostly luck, so the
   * best few fight again, which Optuna leaves to its user.
   *
   * @param withCentre whether the mean of the last trials takes part, as CMA-ES would answer
   */
  double[] answer(long budget, boolean withCentre) {
    List<Trial> seen = trials.subList(0, within(budget));
    int retests = (int) (budget / problem.cost(LENGTH)) - seen.size();
    List<double[]> finalists = new ArrayList<>();
    if (withCentre) {
      List<Trial> last = seen.subList(Math.max(0, seen.size() - 16), seen.size());
      finalists.add(
          IntStream.range(0, problem.space.size())
              .mapToDouble(
                  gene ->
                      last.stream().mapToDouble(trial -> trial.genes[gene]).average().orElseThrow())
              .toArray());
    }
    seen.stream()
        .sorted(Comparator.comparingDouble(trial -> -trial.score))
        .limit(Math.max(1, Math.min(FINALISTS, retests / 2) - finalists.size()))
        .forEach(trial -> finalists.add(trial.genes));
    int each = retests / finalists.size();
    return finalists.stream()
        .map(
            genes ->
                new Trial(
                    genes,
                    IntStream.range(0, each)
                        .mapToDouble(i -> problem.trial(genes, LENGTH, RETEST + i))
                        .sum()))
        .max(Comparator.comparingDouble(Trial::score))
        .orElseThrow()
        .genes;
  }
}
