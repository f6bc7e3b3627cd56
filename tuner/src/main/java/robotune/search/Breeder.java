package robotune.search;

import io.jenetics.Alterer;
import io.jenetics.AltererResult;
import io.jenetics.DoubleGene;
import io.jenetics.Optimize;
import io.jenetics.Phenotype;
import io.jenetics.util.ISeq;
import io.jenetics.util.RandomRegistry;
import io.jenetics.util.Seq;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Replaces each parent by the one of many children, which are cheap to make, that is most worth its
 * trials.
 */
final class Breeder implements Alterer<DoubleGene, Double> {
  private static final int LITTER = 12;
  private static final double SWITCH_CHANCE = 0.25;

  /** Children range from the model's safest bets to those it doubts by this many deviations. */
  private static final double MAX_DARING = 4;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Child(double[] genes, List<Integer> parents, double promise) {}

  private final GeneCodec codec;
  private final Archive archive;
  private final Model model;
  private final List<Genome> elite;
  private final Recombination recombination;
  private final Mutation mutation;

  /** Mates come from the best quarter of the rated population. */
  Breeder(
      GeneCodec codec,
      Archive archive,
      Model model,
      ISeq<Phenotype<DoubleGene, Double>> rated,
      double progress) {
    this.codec = codec;
    this.archive = archive;
    this.model = model;
    List<Genome> bestFirst =
        rated.stream().sorted(Optimize.MAXIMUM.descending()).map(this::genome).toList();
    elite = bestFirst.subList(0, Math.min(bestFirst.size(), Math.max(3, bestFirst.size() / 4)));
    recombination = new Recombination(codec.space(), genes(bestFirst));
    mutation = new Mutation(codec.space(), genes(elite), progress);
  }

  @Override
  public AltererResult<DoubleGene, Double> alter(
      Seq<Phenotype<DoubleGene, Double>> parents, long generation) {
    List<Phenotype<DoubleGene, Double>> children = new ArrayList<>();
    for (Phenotype<DoubleGene, Double> parent : parents) {
      double daring = MAX_DARING * children.size() / parents.size();
      Genome child = breed(genome(parent), LITTER, daring, RandomRegistry.random());
      children.add(Phenotype.of(codec.encode(child.changes()), generation));
    }
    return new AltererResult<>(ISeq.of(children), children.size());
  }

  /**
   * The most promising of a litter that is not yet in the archive.
   *
   * @param daring how many deviations of the model's doubt count in a child's favour
   */
  Genome breed(Genome parent, int litter, double daring, RandomGenerator random) {
    List<Child> children = new ArrayList<>();
    // Decided for the whole litter, or the model would never let an untuned strategy be tried.
    boolean switching = random.nextDouble() < SWITCH_CHANCE && daring > 0;
    for (int i = 0; i < litter; i++) {
      List<Genome> parents = new ArrayList<>(List.of(parent));
      for (int mates = random.nextBoolean() ? 0 : 1 + random.nextInt(3); mates > 0; mates--) {
        parents.add(elite.get(random.nextInt(elite.size())));
      }
      double[] genes = recombination.apply(genes(parents), random);
      if (!(switching && recombination.switchChoice(genes, random)) || random.nextInt(4) == 0) {
        mutation.apply(genes, random);
      }
      genes = codec.space().canonical(genes);
      Model.Forecast forecast = model.forecast(genes);
      children.add(
          new Child(
              genes,
              parents.stream().map(Genome::id).distinct().toList(),
              forecast.mean() + daring * forecast.deviation()));
    }
    children.sort(Comparator.comparingDouble(child -> -child.promise));
    Child chosen =
        children.stream()
            .filter(child -> archive.find(codec.space().changes(child.genes)).isEmpty())
            .findFirst()
            .orElse(children.get(0));
    return archive.admit(codec.space().changes(chosen.genes), chosen.parents);
  }

  private Genome genome(Phenotype<DoubleGene, Double> phenotype) {
    return archive.admit(codec.decode(phenotype.genotype()), List.of());
  }

  private List<double[]> genes(List<Genome> genomes) {
    return genomes.stream().map(genome -> codec.genes(genome.changes())).toList();
  }
}
