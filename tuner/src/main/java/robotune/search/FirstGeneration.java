package robotune.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import robotune.space.SearchSpace;

/** Spreads the first genomes over the space, as a Latin hypercube around the start config. */
final class FirstGeneration {
  /** With more numbers than this drawn at once, one bad draw would hide all the good ones. */
  private static final double NUMBERS_DRAWN = 5;

  private FirstGeneration() {}

  /** The start config, then the rest. */
  static List<double[]> of(SearchSpace space, int size, Random random) {
    List<double[]> draws = hypercube(space.size(), size - 1, random);
    double[] start = space.startGenes();
    List<double[]> generation = new ArrayList<>(List.of(start));
    List<List<String>> tried = new ArrayList<>(List.of(space.choices(start)));
    for (double[] genes : draws) {
      long numbers =
          Arrays.stream(space.active(genes)).filter(gene -> !space.isChoice(gene)).count();
      // A strategy's start values are someone's best guess, so each mix is first tried with them.
      double share = tried.contains(space.choices(genes)) ? NUMBERS_DRAWN / numbers : 0;
      tried.add(space.choices(genes));
      for (int gene = 0; gene < genes.length; gene++) {
        if (!space.isChoice(gene) && random.nextDouble() >= share) {
          genes[gene] = start[gene];
        }
      }
      generation.add(genes);
    }
    return generation;
  }

  private static List<double[]> hypercube(int genes, int size, Random random) {
    List<double[]> draws = IntStream.range(0, size).mapToObj(i -> new double[genes]).toList();
    List<double[]> order = new ArrayList<>(draws);
    for (int gene = 0; gene < genes; gene++) {
      Collections.shuffle(order, random);
      for (int i = 0; i < size; i++) {
        order.get(i)[gene] = GeneCodec.clamp((i + random.nextDouble()) / size);
      }
    }
    return draws;
  }
}
