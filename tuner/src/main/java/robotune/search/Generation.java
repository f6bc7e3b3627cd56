package robotune.search;

import io.jenetics.AltererResult;
import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.Genotype;
import io.jenetics.Optimize;
import io.jenetics.Phenotype;
import io.jenetics.engine.Engine;
import io.jenetics.engine.EvolutionStart;
import io.jenetics.util.ISeq;
import io.jenetics.util.Seq;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import robotune.space.SearchSpace;

/** One step of a Jenetics engine, with our selectors, alterer and evaluator. */
final class Generation {
  private static final int LITTER = 12;

  /** Children range from the model's safest bets to those it doubts by this many deviations. */
  private static final double MAX_DARING = 4;

  private final SearchSpace space;
  private final Archive archive;
  private final Planner.Plan plan;
  private final int number;
  private final Random random;
  private final UnaryOperator<List<Genome>> race;
  private final IdentityHashMap<Genotype<DoubleGene>, Genome> genomeOf = new IdentityHashMap<>();
  private List<Genome> ranked = List.of();

  /**
   * Prepares a generation.
   *
   * @param race fights distinct genomes and gives back those that did not crash, best first
   */
  Generation(
      SearchSpace space,
      Archive archive,
      Planner.Plan plan,
      int number,
      Random random,
      UnaryOperator<List<Genome>> race) {
    this.space = space;
    this.archive = archive;
    this.plan = plan;
    this.number = number;
    this.random = random;
    this.race = race;
  }

  /** Fights a generation that has no parents, and ranks it. */
  List<Genome> found() {
    evaluate(
        FirstGeneration.of(space, plan.population(), random).stream()
            .map(genes -> phenotype(archive.admit(genes, List.of())))
            .collect(ISeq.toISeq()));
    return ranked;
  }

  /** Breeds from parents that are ranked best first, fights the children, and ranks them. */
  List<Genome> follow(List<Genome> parents, Model model) {
    Breeder breeder = new Breeder(space, archive, model, parents, plan.progress(), random);
    ISeq<Phenotype<DoubleGene, Double>> scored =
        parents.stream().map(this::scored).collect(ISeq.toISeq());
    new Engine.Builder<DoubleGene, Double>(this::evaluate, () -> scored.get(0).genotype())
        .populationSize(plan.population())
        .survivorsSize(Math.max(1, plan.population() / 5))
        .survivorsSelector(this::survivors)
        .offspringSelector(this::parents)
        .alterers((chosen, unused) -> children(chosen, breeder))
        // By default Jenetics replaces even the best genome once it is 70 generations old.
        .maximalPhenotypeAge(Long.MAX_VALUE)
        // Its steps would otherwise race for the random numbers.
        .executor(Runnable::run)
        .build()
        .evolve(EvolutionStart.of(scored, number));
    return ranked;
  }

  private ISeq<Phenotype<DoubleGene, Double>> survivors(
      Seq<Phenotype<DoubleGene, Double>> bestFirst, int count, Optimize unused) {
    return Niches.share(space, genomes(bestFirst), count).stream()
        .limit(count)
        .map(this::scored)
        .collect(ISeq.toISeq());
  }

  /** Half of the parents come from the best eighth, in which each strong strategy has a place. */
  private ISeq<Phenotype<DoubleGene, Double>> parents(
      Seq<Phenotype<DoubleGene, Double>> bestFirst, int count, Optimize unused) {
    List<Genome> order = Niches.share(space, genomes(bestFirst), Math.max(2, bestFirst.size() / 5));
    return Stream.generate(
            () -> order.get((int) (order.size() / 2.0 * StrictMath.pow(random.nextDouble(), 2))))
        .limit(count)
        .map(this::scored)
        .collect(ISeq.toISeq());
  }

  private AltererResult<DoubleGene, Double> children(
      Seq<Phenotype<DoubleGene, Double>> parents, Breeder breeder) {
    List<Phenotype<DoubleGene, Double>> children = new ArrayList<>();
    for (Genome parent : genomes(parents)) {
      double daring = MAX_DARING * children.size() / parents.size();
      children.add(phenotype(breeder.breed(parent, LITTER, daring)));
    }
    return new AltererResult<>(ISeq.of(children), children.size());
  }

  /**
   * Jenetics would trust a survivor's old score, so here survivors fight again with the children.
   * It also passes the parents through first, and those are left as they are.
   */
  private ISeq<Phenotype<DoubleGene, Double>> evaluate(
      Seq<Phenotype<DoubleGene, Double>> population) {
    if (population.forAll(Phenotype::isEvaluated)) {
      return population.asISeq();
    }
    List<Genome> genomes = genomes(population);
    ranked = race.apply(genomes.stream().distinct().filter(genome -> !genome.crashed).toList());
    return genomes.stream().map(this::scored).collect(ISeq.toISeq());
  }

  private List<Genome> genomes(Seq<Phenotype<DoubleGene, Double>> population) {
    return population.stream()
        .map(each -> Objects.requireNonNull(genomeOf.get(each.genotype())))
        .toList();
  }

  private Phenotype<DoubleGene, Double> scored(Genome genome) {
    return phenotype(genome).withFitness(genome.crashed ? Double.NEGATIVE_INFINITY : genome.rating);
  }

  private Phenotype<DoubleGene, Double> phenotype(Genome genome) {
    Genotype<DoubleGene> genotype =
        Genotype.of(
            DoubleChromosome.of(
                Arrays.stream(genome.genes).mapToObj(gene -> DoubleGene.of(gene, 0, 1)).toList()));
    genomeOf.put(genotype, genome);
    return Phenotype.of(genotype, number);
  }
}
