package robotune.search;

import robotune.space.SearchSpace;

/**
 * How alike two genomes should score, from 0 to 1. Half of it adds up the genes one by one, which
 * lets a few genomes teach about many genes; the rest takes them together, for their interplay.
 */
final class Kernel {
  /** A choice matters as much as this many numbers. */
  private static final double CHOICE_WEIGHT = 4;

  /** Two values this far apart, as a share of the range, are half alike. */
  private static final double REACH = 0.35;

  private final boolean[] choice;
  private final double jointSharpness;
  private final double genesInPlay;

  Kernel(SearchSpace space) {
    choice = new boolean[space.size()];
    double total = 0;
    for (int gene = 0; gene < choice.length; gene++) {
      choice[gene] = space.isChoice(gene);
      total += choice[gene] ? CHOICE_WEIGHT : 1;
    }
    genesInPlay = Math.max(1, total);
    jointSharpness = 1 / Math.sqrt(Math.max(1, space.active(space.startGenes()).length));
  }

  /** Both sets of genes must be canonical. */
  double of(double[] a, double[] b) {
    double unlike = 0;
    double distance = 0;
    for (int gene = 0; gene < a.length; gene++) {
      double gap = a[gene] - b[gene];
      if (gap != 0 && choice[gene]) {
        unlike += CHOICE_WEIGHT;
        distance += CHOICE_WEIGHT;
      } else if (gap != 0) {
        double squared = gap * gap / (REACH * REACH);
        unlike += squared / (1 + squared);
        distance += squared;
      }
    }
    return (1 - unlike / genesInPlay + 1 / (1 + distance * jointSharpness)) / 2;
  }
}
