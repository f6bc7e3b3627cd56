package robotune.search;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import io.jenetics.DoubleGene;
import io.jenetics.Genotype;
import io.jenetics.Optimize;
import io.jenetics.Phenotype;
import io.jenetics.engine.Engine;
import io.jenetics.engine.EvolutionInterceptor;
import io.jenetics.engine.EvolutionResult;
import io.jenetics.engine.EvolutionStart;
import io.jenetics.engine.EvolutionStream;
import io.jenetics.util.ISeq;
import io.jenetics.util.RandomRegistry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import robotune.space.SearchSpace;

/**
 * A Jenetics evolution stream behind ask and tell. A genome's fitness is the model's rating, which
 * pools the noisy scores of similar genomes, and the whole population is rated anew at each step.
 */
public final class GeneticOptimiser implements Optimiser {
  private static final Gson JSON = new Gson();
  private static final int BEST_GUESS_LITTER = 150;

  static {
    // Jenetics' own default is missing from some Java runtimes.
    System.getProperties().putIfAbsent("io.jenetics.util.defaultRandomGenerator", "Random");
  }

  private final SearchSpace space;
  private final GeneCodec codec;
  private final LongFunction<Random> randomFor;
  private final Archive archive;
  private @Nullable Iterator<EvolutionResult<DoubleGene, Double>> generations;
  private @Nullable Engine<DoubleGene, Double> engine;
  private @Nullable Model model;

  /** Makes a new one, whose generations each take a generator of their own, by their number. */
  public GeneticOptimiser(SearchSpace space, LongFunction<Random> randomFor) {
    this(space, randomFor, new Archive());
  }

  /** Goes on from what {@link #save} gave. */
  public GeneticOptimiser(SearchSpace space, LongFunction<Random> randomFor, JsonObject saved) {
    this(space, randomFor, JSON.fromJson(saved, Archive.class));
  }

  private GeneticOptimiser(SearchSpace space, LongFunction<Random> randomFor, Archive archive) {
    this.space = space;
    this.randomFor = randomFor;
    this.archive = archive;
    codec = new GeneCodec(space);
  }

  /** Takes over the latest generation of an earlier search, whose ids were all below a number. */
  public void inherit(int generation, List<Genome> population, int nextId) {
    population.forEach(archive::entry);
    archive.reserveIds(nextId);
    archive.advanceTo(generation, population);
  }

  @Override
  public List<Genome> ask(int size, int length, double progress) {
    int number = archive.generation() + 1;
    Stream<Genotype<DoubleGene>> genotypes =
        RandomRegistry.with(
            randomFor.apply(number),
            random ->
                living().isEmpty() ? seed(size, random) : evolve(size, length, progress).stream());
    archive.advanceTo(number, genotypes.map(this::genome).toList());
    model = null;
    return living();
  }

  @Override
  public void tell(Genome genome, Fitness fitness) {
    Archive.Entry entry = archive.entry(genome);
    entry.byLength.put(fitness.length(), fitness);
    entry.timesTold++;
    entry.lastTold = archive.generation();
    model = null;
  }

  @Override
  public void drop(Genome genome) {
    archive.find(genome).ifPresent(entry -> entry.dropped = true);
    model = null;
  }

  @Override
  public List<Genome> rank(List<Genome> genomes, int length) {
    Map<Integer, Double> ratings = new HashMap<>();
    genomes.forEach(genome -> ratings.put(genome.id(), model(length).rate(genome)));
    return genomes.stream()
        .sorted(Comparator.comparingDouble(genome -> -requireNonNull(ratings.get(genome.id()))))
        .toList();
  }

  @Override
  public List<Genome> finalists(int count, int length) {
    if (living().isEmpty()) {
      return List.of();
    }
    Model judge = model(length);
    ISeq<Phenotype<DoubleGene, Double>> rated =
        new RatingEvaluator(codec, archive, judge).eval(population());
    List<Genome> finalists = new ArrayList<>();
    for (Phenotype<DoubleGene, Double> each :
        new NicheSelector(space).select(rated, count, Optimize.MAXIMUM)) {
      finalists.add(genome(each.genotype()));
    }
    Breeder breeder = new Breeder(codec, archive, judge, rated, 1);
    finalists.add(
        breeder.breed(
            finalists.get(0), BEST_GUESS_LITTER, 0, randomFor.apply(-archive.generation())));
    Simplifier simplifier = new Simplifier(codec, judge);
    return rank(
        usable(
            finalists.stream()
                .map(
                    genome ->
                        archive.admit(
                            simplifier.simplify(genome.changes()), List.of(genome.id())))),
        length);
  }

  @Override
  public Genome variant(Genome of, Map<String, String> changes) {
    return archive.newGenome(changes, List.of(of.id()));
  }

  @Override
  public Set<Integer> remembered() {
    return archive.entries().stream().map(entry -> entry.genome.id()).collect(Collectors.toSet());
  }

  @Override
  public JsonObject save() {
    return JSON.toJsonTree(archive).getAsJsonObject();
  }

  /** The stream starts from this, also after a generation that left no usable genome. */
  private Stream<Genotype<DoubleGene>> seed(int size, Random random) {
    generations = null;
    return FirstGeneration.of(space, size, random).stream().map(GeneCodec::genotype);
  }

  /**
   * The stream's next step, for which the engine is set to the size and the model of the moment.
   */
  private ISeq<Genotype<DoubleGene>> evolve(int size, int length, double progress) {
    RatingEvaluator evaluator = new RatingEvaluator(codec, archive, model(length));
    engine =
        new Engine.Builder<>(evaluator, codec.encoding())
            .populationSize(size)
            .survivorsSize(Math.max(1, size / 5))
            .survivorsSelector(new NicheSelector(space))
            .offspringSelector(new ParentSelector(space))
            .alterers(
                new Breeder(codec, archive, model(length), evaluator.eval(population()), progress))
            // Takes out repeats and dropped genomes, and has the rest rated anew after their
            // trials.

            .interceptor(
                EvolutionInterceptor.ofBefore(
                    start ->
                        EvolutionStart.of(
                            phenotypes(
                                start.population().stream().map(each -> genome(each.genotype()))),
                            start.generation())))
            // By default it replaces even the best genome once that is 70 generations old.
            .maximalPhenotypeAge(Long.MAX_VALUE)
            // Other threads would not see the seeded generator.
            .executor(Runnable::run)
            .build();
    if (generations == null) {
      generations =
          EvolutionStream.<DoubleGene, Double>ofAdjustableEvolution(
                  () -> EvolutionStart.of(population(), archive.generation() + 1L),
                  start -> requireNonNull(engine))
              .iterator();
    }
    return generations.next().genotypes();
  }

  private ISeq<Phenotype<DoubleGene, Double>> population() {
    return phenotypes(living().stream());
  }

  private Genome genome(Genotype<DoubleGene> genotype) {
    return archive.admit(codec.decode(genotype), List.of());
  }

  private ISeq<Phenotype<DoubleGene, Double>> phenotypes(Stream<Genome> genomes) {
    return usable(genomes).stream()
        .map(
            genome ->
                Phenotype.<DoubleGene, Double>of(
                    codec.encode(genome.changes()), archive.generation()))
        .collect(ISeq.toISeq());
  }

  private List<Genome> living() {
    return usable(archive.population().stream().map(entry -> entry.genome));
  }

  private List<Genome> usable(Stream<Genome> genomes) {
    return genomes.distinct().filter(genome -> !archive.entry(genome).dropped).toList();
  }

  private Model model(int length) {
    if (model == null || model.length() != length) {
      model = new Model(codec, archive.entries(), length);
    }
    return model;
  }
}
