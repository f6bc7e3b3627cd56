package robotune.search;

import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.Genotype;
import io.jenetics.engine.InvertibleCodec;
import io.jenetics.util.Factory;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import robotune.space.SearchSpace;

/**
 * Turns a genotype, one gene in [0, 1) for each tuned parameter, into a config's changes, and back.
 */
record GeneCodec(SearchSpace space) implements InvertibleCodec<Map<String, String>, DoubleGene> {
  @Override
  public Factory<Genotype<DoubleGene>> encoding() {
    return genotype(space.startGenes());
  }

  @Override
  public Function<Genotype<DoubleGene>, Map<String, String>> decoder() {
    return genotype -> space.changes(genes(genotype));
  }

  @Override
  public Function<Map<String, String>, Genotype<DoubleGene>> encoder() {
    return changes -> genotype(genes(changes));
  }

  /** Each choice is centred, and each unused gene is at its start. */
  double[] genes(Map<String, String> changes) {
    double[] genes = space.startGenes();
    for (int gene = 0; gene < genes.length; gene++) {
      String value = changes.get(space.name(gene));
      genes[gene] = value == null ? genes[gene] : space.domain(gene).encode(value);
    }
    return space.canonical(genes);
  }

  static double[] genes(Genotype<DoubleGene> genotype) {
    return genotype.chromosome().as(DoubleChromosome.class).toArray();
  }

  static Genotype<DoubleGene> genotype(double[] genes) {
    return Genotype.of(
        DoubleChromosome.of(
            Arrays.stream(genes).mapToObj(gene -> DoubleGene.of(gene, 0, 1)).toList()));
  }

  /** Jenetics replaces a whole individual if one gene reaches its upper bound. */
  static double clamp(double gene) {
    return Math.max(0, Math.min(Math.nextDown(1.0), gene));
  }
}
