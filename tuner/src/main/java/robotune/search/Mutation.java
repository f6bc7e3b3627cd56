package robotune.search;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.hipparchus.stat.descriptive.moment.StandardDeviation;
import robotune.space.Domain;
import robotune.space.SearchSpace;

/**
 * Moves some of a child's numbers. A gene's step follows its spread among the elite, so it narrows
 * where they agree and stays wide where the value matters little; a floor keeps it from freezing.
 */
final class Mutation {
  private static final double FIRST_FLOOR = 0.2;
  private static final double LAST_FLOOR = 0.07;
  private static final double REDRAW_CHANCE = 0.05;

  private final SearchSpace space;
  private final double[] steps;

  Mutation(SearchSpace space, List<double[]> elite, double progress) {
    this.space = space;
    steps = new double[space.size()];
    double floor = FIRST_FLOOR * StrictMath.pow(LAST_FLOOR / FIRST_FLOOR, progress);
    for (int i = 0; i < steps.length; i++) {
      int gene = i;
      double spread =
          new StandardDeviation()
              .evaluate(elite.stream().mapToDouble(each -> each[gene]).toArray());
      steps[gene] = Math.max(Math.max(floor, spread), smallestStep(space.domain(gene)));
    }
  }

  /** Changes from one number to all of them, as often a few as many. */
  void apply(double[] genes, RandomGenerator random) {
    int[] numbers =
        Arrays.stream(space.active(genes)).filter(gene -> !space.isChoice(gene)).toArray();
    if (numbers.length == 0) {
      return;
    }
    double rate = StrictMath.pow(numbers.length, -random.nextDouble());
    double boldness = StrictMath.exp(0.5 * random.nextGaussian());
    int certain = numbers[random.nextInt(numbers.length)];
    for (int gene : numbers) {
      if (gene == certain && random.nextDouble() < REDRAW_CHANCE) {
        genes[gene] = random.nextDouble();
      } else if (gene == certain || random.nextDouble() < rate) {
        genes[gene] = GeneCodec.clamp(genes[gene] + boldness * steps[gene] * random.nextGaussian());
      }
    }
  }

  private static double smallestStep(Domain domain) {
    return domain instanceof Domain.Range range && range.whole()
        ? 0.6 / (range.max() - range.min() + 1)
        : 0;
  }
}
