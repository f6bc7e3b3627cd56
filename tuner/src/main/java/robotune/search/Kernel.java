package robotune.search;

import robotune.space.SearchSpace;

/**
 * How alike two genomes should score, from 0 to 1. Part of it adds up the genes one by one, which
 * lets a few genomes teach about many genes; the rest takes them together, for their interplay.
 */
final class Kernel {
  private final boolean[] choice;
  private final double additiveShare = Knob.d("add", 0.5);
  private final double choiceWeight = Knob.d("cw", 4);
  private final double sharpness = 1 / StrictMath.pow(Knob.d("ell", 0.35), 2);
  private final double jointSharpness;
  private final double genesInPlay;

  Kernel(SearchSpace space) {
    choice = new boolean[space.size()];
    double total = 0;
    for (int gene = 0; gene < choice.length; gene++) {
      choice[gene] = space.isChoice(gene);
      total += choice[gene] ? choiceWeight : 1;
    }
    genesInPlay = Math.max(1, total);
    jointSharpness =
        Knob.d("js", 1) / Math.sqrt(Math.max(1, space.counting(space.startGenes()).length));
  }

  /** Both sets of genes must be canonical. */
  double of(double[] a, double[] b) {
    double unlike = 0;
    double distance = 0;
    for (int gene = 0; gene < a.length; gene++) {
      double gap = a[gene] - b[gene];
      if (gap != 0 && choice[gene]) {
        unlike += choiceWeight;
        distance += choiceWeight;
      } else if (gap != 0) {
        double squared = gap * gap * sharpness;
        unlike += squared / (1 + squared);
        distance += squared;
      }
    }
    return additiveShare * (1 - unlike / genesInPlay)
        + (1 - additiveShare) / (1 + distance * jointSharpness);
  }
}
