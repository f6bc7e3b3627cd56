package robotune.bench.search;

import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.Genotype;
import io.jenetics.engine.Engine;
import io.jenetics.util.RandomRegistry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** Jenetics with its defaults: 50 genomes, 10 rounds an opponent, and the best score ever wins. */
final class TextbookGa {
  private static final int LENGTH = 10;

  private record Trial(double[] genes, double score) {}

  private final Problem problem;
  private final List<Trial> trials = new ArrayList<>();

  TextbookGa(Problem problem, long budget) {
    this.problem = problem;
    long most = budget / problem.cost(LENGTH);
    Engine<DoubleGene, Double> engine =
        Engine.builder(
                (Genotype<DoubleGene> genotype) -> trials.size() < most ? fight(genotype) : 0.0,
                DoubleChromosome.of(0, 1, problem.space.size()))
            .executor(Runnable::run)
            .build();
    RandomRegistry.using(
        new Random(problem.seed),
        random -> engine.stream().limit(result -> trials.size() < most).forEach(result -> {}));
  }

  /** What it would have answered with this budget. */
  double[] answer(long budget) {
    return trials.stream()
        .limit(budget / problem.cost(LENGTH))
        .max(Comparator.comparingDouble(Trial::score))
        .orElseThrow()
        .genes;
  }

  private double fight(Genotype<DoubleGene> genotype) {
    double[] genes = genotype.chromosome().as(DoubleChromosome.class).toArray();
    double score = problem.trial(genes, LENGTH, trials.size());
    trials.add(new Trial(genes, score));
    return score;
  }
}
