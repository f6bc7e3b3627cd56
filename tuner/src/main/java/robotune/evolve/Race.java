package robotune.evolve;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import robotune.experiment.Allocation;
import robotune.run.Phase;
import robotune.search.Fitness;
import robotune.search.Genome;
import robotune.search.Optimiser;

/** Ranks rivals in heats on shared seeds, dropping the weaker after each so the rest fight more. */
record Race(RunBattles battles, Optimiser optimiser) {
  /** For each heat, the share of the rivals in it and its share of the battles still left. */
  private static final double[][] HEATS = {{1, 0.6}, {0.4, 0.6}, {0.15, 1}};

  /** A rival fights one battle per opponent, up to this many, before it can be dropped. */
  static final int FULL_ROUND = 10;

  /** A genome and its measured score. */
  record Place(Genome genome, double score) {}

  /**
   * Fights at most so many battles, tells the optimiser the scores, and logs each rival.
   *
   * @return the rivals that have a score, best first
   */
  List<Place> run(
      List<Genome> entrants, int length, int count, Random random, RunBattles.Stage stage) {
    Evidence evidence = battles.evidence();
    List<Genome> rivals =
        evidence.faultsSeen()
            ? Stream.concat(Stream.of(Genome.START), entrants.stream()).distinct().toList()
            : entrants;
    List<Genome> ranked = rivals;
    Map<Genome, Fitness> scores = new HashMap<>();
    int left = count;
    for (double[] heat : HEATS) {
      int size = Math.min(ranked.size(), Math.max(2, (int) Math.ceil(heat[0] * rivals.size())));
      if (size == 0 || size > left) {
        continue;
      }
      boolean opening = left == count;
      // In the opening heat a finalist meets everyone, and a child all who tell something.
      double surelyAbove =
          !opening ? Double.POSITIVE_INFINITY : stage.phase() == Phase.RACE ? 0 : 0.3;
      long least =
          opening ? Math.min(battles.experiment().scenario().counted().count(), FULL_ROUND) : 1;
      int each = (int) Math.min(left / size, Math.max(least, Math.round(heat[1] * left / size)));
      battles.fight(
          ranked.subList(0, size),
          allocation(stage, length).draw(each, surelyAbove, random),
          length,
          stage);
      left -= each * size;
      scores = tell(rivals, length, stage);
      ranked = optimiser.rank(ranked.stream().filter(scores::containsKey).toList(), length);
    }
    for (Genome rival : rivals) {
      Fitness fitness = scores.getOrDefault(rival, new Fitness(length, Double.NaN, Double.NaN));
      if (evidence.isDropped(rival) || evidence.rounds(rival) > 0) {
        battles.report(rival, fitness.score(), fitness.error(), stage);
      }
    }
    Map<Genome, Fitness> last = scores;
    return ranked.stream()
        .filter(last::containsKey)
        .map(genome -> new Place(genome, requireNonNull(last.get(genome)).score()))
        .toList();
  }

  /** Tells the optimiser all that the evidence says of these genomes, and gives the scores. */
  Map<Genome, Fitness> tell(List<Genome> genomes, int length, RunBattles.Stage stage) {
    Allocation allocation = allocation(stage, length);
    Map<Genome, Fitness> scores = new HashMap<>();
    for (Genome genome : genomes) {
      if (battles.evidence().isDropped(genome)) {
        optimiser.drop(genome);
      } else {
        allocation
            .appraise(battles.evidence().samples(genome, length))
            .ifPresent(
                appraisal -> {
                  Fitness fitness = new Fitness(length, appraisal.score(), appraisal.error());
                  scores.put(genome, fitness);
                  optimiser.tell(genome, fitness);
                });
      }
    }
    return scores;
  }

  private Allocation allocation(RunBattles.Stage stage, int length) {
    return new Allocation(
        battles.experiment().scenario(), battles.evidence().recent(stage.generation(), length));
  }
}
