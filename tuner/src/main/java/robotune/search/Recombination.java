package robotune.search;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import robotune.space.Domain;
import robotune.space.SearchSpace;

/**
 * Mixes parents: a choice comes from one of them, and a number is the mean of those that use it.
 */
final class Recombination {
  private final SearchSpace space;

  /** For each gene, its value in the best genome that uses it. */
  private final double[] bestKnown;

  Recombination(SearchSpace space, List<double[]> bestFirst) {
    this.space = space;
    bestKnown = space.startGenes();
    for (int i = bestFirst.size() - 1; i >= 0; i--) {
      double[] genes = bestFirst.get(i);
      for (int gene : space.active(genes)) {
        bestKnown[gene] = genes[gene];
      }
    }
  }

  /** Averaging cancels the part of each parent's success that was luck. */
  double[] apply(List<double[]> parents, RandomGenerator random) {
    double[] sums = new double[space.size()];
    int[] users = new int[space.size()];
    double[] child = bestKnown.clone();
    for (double[] parent : parents) {
      for (int gene : space.active(parent)) {
        users[gene]++;
        sums[gene] += parent[gene];
        if (!space.isChoice(gene) && users[gene] > 1 && child[gene] != parent[gene]) {
          child[gene] = GeneCodec.clamp(sums[gene] / users[gene]);
        } else if (random.nextInt(users[gene]) == 0) {
          child[gene] = parent[gene];
        }
      }
    }
    return child;
  }

  /** Changes one choice, if there is any. The numbers that come into play are the best known. */
  boolean switchChoice(double[] genes, RandomGenerator random) {
    int[] choices = Arrays.stream(space.active(genes)).filter(gene -> options(gene) > 1).toArray();
    if (choices.length == 0) {
      return false;
    }
    int gene = choices[random.nextInt(choices.length)];
    int options = options(gene);
    int option = ((int) (genes[gene] * options) + 1 + random.nextInt(options - 1)) % options;
    genes[gene] = (option + 0.5) / options;
    return true;
  }

  private int options(int gene) {
    return space.domain(gene) instanceof Domain.Choices choices ? choices.names().size() : 0;
  }
}
