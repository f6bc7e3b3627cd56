package robotune.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import robotune.space.SearchSpace;
import robotune.tuning.Tuning;

/** The operators, and the traps of Jenetics that they steer around. */
class GenerationTest {
  private final Tuning tuning = new Landscape(1, 3, 2, 1).tuning(1, Runs.budget(1));
  private final SearchSpace space =
      new SearchSpace(tuning.subject().parameters(), tuning.tuned(), tuning.start());
  private final Archive archive = new Archive(space, new SearchState(Limits.of(tuning)));
  private final List<List<Genome>> races = new ArrayList<>();

  @Test
  void theFirstGenerationHoldsTheStartAndTriesEveryStrategyAtItsStartValues() {
    List<Genome> first = generation(1).found();
    assertThat(first).contains(archive.start());
    for (String option : List.of("b", "c", "d")) {
      assertThat(first)
          .anyMatch(
              genome ->
                  option.equals(genome.changes.get("choice0"))
                      && genome.changes.keySet().stream()
                          .allMatch(name -> name.matches("choice.")));
    }
  }

  @Test
  void theBestSurvivesAtAnyAgeAndFightsAgainInOneRace() {
    List<Genome> parents = generation(1).found();
    races.clear();
    generation(1000).follow(parents, model());
    assertThat(races).hasSize(1);
    assertThat(races.get(0)).contains(parents.get(0)).hasSize(20);
  }

  @Test
  void childrenAtTheEdgeOfTheRangeAreNotReplaced() {
    List<Genome> parents = generation(1).found();
    for (int number = 2; number < 8; number++) {
      parents = generation(number).follow(parents, model());
    }
    assertThat(parents.get(0).changes).containsEntry("x0", "1");
  }

  @Test
  void recombinationAveragesANumberOverTheParentsThatUseIt() {
    Genome a = genome(0.2, "a", 0.1);
    Genome b = genome(0.6, "b", 0.9);
    double[] child = new Recombination(space, List.of(a, b)).apply(List.of(a, b), new Random(1));
    assertThat(child[0]).isEqualTo(0.4);
    assertThat(child[4]).as("a number of option a").isEqualTo(0.1);
  }

  @Test
  void aWeakerStrategyKeepsASeat() {
    List<Genome> ranked =
        List.of(genome(0.1, "a", 0), genome(0.2, "a", 0), genome(0.3, "a", 0), genome(0.4, "b", 0));
    assertThat(Niches.share(space, ranked, 3))
        .startsWith(ranked.get(0), ranked.get(1), ranked.get(3));
  }

  @Test
  void aLuckyScoreAmongPoorNeighboursIsNotBelieved() {
    for (int i = 0; i < 10; i++) {
      score(genome(0.1 + i / 100.0, "a", 0), 50, 10);
      score(genome(0.8 + i / 100.0, "a", 0), 65, 10);
    }
    Genome lucky = score(genome(0.145, "a", 0), 75, 10);
    assertThat(model().rate(lucky)).isLessThan(model().rate(genome(0.85, "a", 0)));
  }

  @Test
  void theArchiveStaysSmall() {
    List<Genome> parents = generation(1).found();
    for (int number = 2; number < 15; number++) {
      parents = generation(number).follow(parents, model());
      archive.advanceTo(parents);
    }
    assertThat(archive.all())
        .hasSize(Archive.CAPACITY)
        .contains(archive.start())
        .containsAll(parents);
  }

  /** Its race is free of noise, and the higher the first gene the better. */
  private Generation generation(int number) {
    return new Generation(
        space,
        archive,
        new Planner.Plan(20, 1, 100, 0),
        number,
        new Random(number),
        rivals -> {
          races.add(rivals);
          rivals.forEach(genome -> score(genome, 100 * genome.genes[0], 0.1));
          return Race.rank(rivals, model());
        });
  }

  private Model model() {
    return new Model(new Kernel(space), archive.all(), 1);
  }

  private Genome genome(double first, String option, double numberOfOptionA) {
    double[] genes = space.startGenes();
    genes[0] = first;
    genes[3] = space.domain(3).encode(option);
    genes[4] = numberOfOptionA;
    return archive.admit(genes, List.of());
  }

  private static Genome score(Genome genome, double score, double error) {
    genome.evidenceAt(1).score = score;
    genome.evidenceAt(1).error = error;
    return genome;
  }
}
