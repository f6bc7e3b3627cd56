package robotune.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.jenetics.DoubleGene;
import io.jenetics.Optimize;
import io.jenetics.Phenotype;
import io.jenetics.util.ISeq;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import robotune.evolve.Runs;
import robotune.space.Domain;
import robotune.space.Parameter;
import robotune.space.SearchSpace;
import robotune.testing.Landscape;
import robotune.tuning.Tuning;

/** The operators, and the traps of Jenetics that they steer around. */
class GeneticOptimiserTest {
  private final Tuning tuning = new Landscape(1, 3, 2, 1).tuning(1, Runs.budget(1));
  private final SearchSpace space =
      new SearchSpace(tuning.subject().parameters(), tuning.tuned(), tuning.start());
  private final GeneCodec codec = new GeneCodec(space);
  private final GeneticOptimiser optimiser = new GeneticOptimiser(space, Random::new);

  @Test
  void theFirstGenerationHoldsTheStartAndTriesEveryStrategyAtItsStartValues() {
    List<Genome> first = step(optimiser);
    assertThat(first).contains(Genome.START);
    for (String option : List.of("b", "c", "d")) {
      assertThat(first)
          .anyMatch(
              genome ->
                  option.equals(genome.changes().get("choice0"))
                      && genome.changes().keySet().stream()
                          .allMatch(name -> name.matches("choice.")));
    }
  }

  @Test
  void theBestSurvivesAtAnyAgeByWhatWasToldLast() {
    List<Genome> first = step(optimiser);
    Genome last = optimiser.rank(first, 1).get(first.size() - 1);
    optimiser.tell(last, new Fitness(1, 1000, 0.1));
    optimiser.inherit(1000, first, 500);
    assertThat(optimiser.ask(20, 1, 0)).contains(last).hasSize(20);
  }

  @Test
  void childrenAtTheEdgeOfTheRangeAreNotReplacedAndTheMemoryStaysSmall() {
    List<Genome> population = List.of();
    for (int i = 0; i < 14; i++) {
      population = step(optimiser);
    }
    assertThat(optimiser.rank(population, 1).get(0).changes()).containsEntry("x0", "1");
    assertThat(optimiser.remembered()).hasSize(Archive.CAPACITY).contains(Genome.START.id());
  }

  @Test
  void aSavedOptimiserGoesOnAsTheUnbrokenStreamDoes() {
    step(optimiser);
    step(optimiser);
    optimiser.drop(step(optimiser).get(0));
    GeneticOptimiser restored = new GeneticOptimiser(space, Random::new, optimiser.save());
    for (int i = 0; i < 3; i++) {
      assertThat(step(restored)).isEqualTo(step(optimiser));
    }
  }

  @Test
  void theCodecGivesBackWhatItWasGiven() {
    Random random = new Random(1);
    for (int i = 0; i < 200; i++) {
      Map<String, String> changes = space.changes(random.doubles(space.size()).toArray());
      assertThat(codec.decode(codec.encode(changes))).isEqualTo(changes);
    }
  }

  @Test
  void recombinationAveragesANumberOverTheParentsThatUseIt() {
    List<double[]> parents = List.of(genes(0.2, "a", 0.1), genes(0.6, "b", 0.9));
    double[] child = new Recombination(space, parents).apply(parents, new Random(1));
    assertThat(child[0]).isEqualTo(0.4);
    assertThat(child[4]).as("a number of option a").isEqualTo(0.1);
  }

  @Test
  void aWeakerStrategyKeepsASeat() {
    ISeq<Phenotype<DoubleGene, Double>> population =
        ISeq.of(genes(0.9, "a", 0), genes(0.6, "b", 0), genes(0.8, "a", 0), genes(0.7, "a", 0))
            .map(genes -> Phenotype.of(GeneCodec.genotype(genes), 1, genes[0]));
    assertThat(new NicheSelector(space).select(population, 3, Optimize.MAXIMUM))
        .extracting(Phenotype::fitness)
        .containsExactly(0.9, 0.8, 0.6);
  }

  @Test
  void aLuckyScoreAmongPoorNeighboursIsNotBelieved() {
    for (int i = 0; i < 10; i++) {
      told(0.1 + i / 100.0, 50);
      told(0.8 + i / 100.0, 65);
    }
    Genome lucky = told(0.145, 75);
    Genome sound = told(0.855, 65);
    assertThat(optimiser.rank(List.of(lucky, sound), 1)).containsExactly(sound, lucky);
  }

  @Test
  void aFinalistChangesOnlyTheCodeThatMattersAndByRoundNumbers() {
    List<Parameter> numbers =
        IntStream.range(0, 6)
            .mapToObj(
                i ->
                    new Parameter(
                        "x" + i,
                        new Domain.Range(0, 1, false, false),
                        "",
                        Map.of(),
                        null,
                        "a.B.x" + i))
            .toList();
    Map<String, String> start =
        numbers.stream().collect(Collectors.toMap(Parameter::name, each -> "0.2"));
    GeneticOptimiser code =
        new GeneticOptimiser(new SearchSpace(numbers, numbers, start), Random::new);
    for (int i = 0; i < 6; i++) {
      for (Genome genome : code.ask(20, 1, i / 6.0)) {
        double miss = Double.parseDouble(genome.changes().getOrDefault("x0", "0.2")) - 0.7;
        code.tell(genome, new Fitness(1, 100 - 100 * miss * miss, 0.5));
      }
    }
    assertThat(code.finalists(3, 1).get(0).changes())
        .containsEntry("x0", "0.7")
        .hasSizeLessThan(4)
        .allSatisfy((name, value) -> assertThat(value).matches("0\\.\\d\\d?"));
  }

  /** A generation free of noise, in which the higher the first gene the better. */
  private List<Genome> step(GeneticOptimiser which) {
    List<Genome> genomes = which.ask(20, 1, 0);
    genomes.forEach(
        genome -> which.tell(genome, new Fitness(1, 100 * codec.genes(genome.changes())[0], 0.1)));
    return genomes;
  }

  private Genome told(double first, double score) {
    Genome genome = optimiser.variant(Genome.START, space.changes(genes(first, "a", 0)));
    optimiser.tell(genome, new Fitness(1, score, 10));
    return genome;
  }

  private double[] genes(double first, String option, double numberOfOptionA) {
    double[] genes = space.startGenes();
    genes[0] = first;
    genes[3] = space.domain(3).encode(option);
    genes[4] = numberOfOptionA;
    return genes;
  }
}
