package robotune.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import robotune.space.SearchSpace;

/** Makes many children of a parent, which is cheap, and admits the one most worth its battles. */
final class Breeder {
  private static final double SWITCH_CHANCE = 0.25;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Child(double[] genes, List<Integer> parents, double promise) {}

  private final SearchSpace space;
  private final Archive archive;
  private final Model model;
  private final List<Genome> elite;
  private final Recombination recombination;
  private final Mutation mutation;
  private final Random random;

  Breeder(
      SearchSpace space,
      Archive archive,
      Model model,
      List<Genome> bestFirst,
      double progress,
      Random random) {
    this.space = space;
    this.archive = archive;
    this.model = model;
    this.random = random;
    elite = bestFirst.subList(0, Math.min(bestFirst.size(), Math.max(3, bestFirst.size() / 4)));
    recombination = new Recombination(space, bestFirst);
    mutation = new Mutation(space, elite, progress);
  }

  /**
   * The most promising of a litter that is not yet in the archive.
   *
   * @param daring how many deviations of the model's doubt count in a child's favour
   */
  Genome breed(Genome parent, int litter, double daring) {
    List<Child> children = new ArrayList<>();
    // Decided for the whole litter, or the model would never let an untuned strategy be tried.
    boolean switching = random.nextDouble() < SWITCH_CHANCE && daring > 0;
    for (int i = 0; i < litter; i++) {
      List<Genome> parents = new ArrayList<>(List.of(parent));
      for (int mates = random.nextBoolean() ? 0 : 1 + random.nextInt(3); mates > 0; mates--) {
        parents.add(elite.get(random.nextInt(elite.size())));
      }
      double[] genes = recombination.apply(parents, random);
      if (!(switching && recombination.switchChoice(genes, random)) || random.nextInt(4) == 0) {
        mutation.apply(genes, random);
      }
      genes = space.canonical(genes);
      Model.Forecast forecast = model.forecast(genes);
      children.add(
          new Child(
              genes,
              parents.stream().map(each -> each.id).distinct().toList(),
              forecast.mean() + daring * forecast.deviation()));
    }
    children.sort(Comparator.comparingDouble(child -> -child.promise));
    Child chosen =
        children.stream()
            .filter(child -> !archive.knows(child.genes))
            .findFirst()
            .orElse(children.get(0));
    return archive.admit(chosen.genes, chosen.parents);
  }
}
