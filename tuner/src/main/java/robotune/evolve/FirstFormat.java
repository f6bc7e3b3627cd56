package robotune.evolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import robotune.run.GenomeRow;
import robotune.run.Limits;
import robotune.run.Phase;
import robotune.run.Run;
import robotune.search.Fitness;
import robotune.search.GeneticOptimiser;
import robotune.search.Genome;

/**
 * What is still of use in a checkpoint of run format 1. The search itself goes on from the run's
 * logs.
 */
record FirstFormat(
    @Nullable Limits limits,
    int generation,
    long rounds,
    double seconds,
    double speed,
    long roundsBefore,
    double secondsBefore,
    boolean finished,
    int nextId) {
  /** Enough for the optimiser to fill its memory. */
  private static final int GENERATIONS_KEPT = 8;

  /** Empty for a checkpoint of a later format, which holds no limits. */
  static Optional<FirstFormat> of(String text) {
    return Optional.of(Checkpoint.parse(text, FirstFormat.class)).filter(old -> old.limits != null);
  }

  Checkpoint migrate(Run run, GeneticOptimiser optimiser) {
    Map<List<Object>, Integer> lengths = new HashMap<>();
    run.battles(
        battle -> lengths.put(List.of(battle.generation(), battle.phase()), battle.rounds()));
    Evidence evidence = new Evidence();
    List<Genome> population = new ArrayList<>();
    List<GenomeRow> checked = new ArrayList<>();
    run.genomes(
        row -> {
          Integer length = lengths.get(List.of(row.generation(), row.phase()));
          if (row.phase() == Phase.CHECK) {
            checked.add(row);
          } else if (row.phase() != Phase.ABLATION
              && length != null
              && row.generation() > generation - GENERATIONS_KEPT) {
            Genome genome = genome(run, row);
            evidence.credit(genome, row.rounds());
            if (Double.isNaN(row.fitness())) {
              optimiser.drop(genome);
              return;
            }
            optimiser.tell(genome, new Fitness(length, row.fitness(), row.error()));
            if (row.phase() == Phase.SEARCH && row.generation() == generation && generation > 0) {
              population.add(genome);
            }
          }
        });
    optimiser.inherit(generation, population, nextId);
    return new Checkpoint(
        generation,
        new Budget.Spent(rounds, seconds, speed, roundsBefore, secondsBefore),
        finished,
        incumbent(run, checked),
        Map.of(),
        List.of(),
        evidence,
        optimiser.save());
  }

  /**
   * An extension deleted the result, but left the two rows of the check: the start's, then the
   * challenger's.
   */
  private static Genome incumbent(Run run, List<GenomeRow> checked) {
    if (checked.size() < 2) {
      return Genome.START;
    }
    GenomeRow challenger = checked.get(checked.size() - 1);
    boolean won =
        run.result()
            .map(result -> !result.keptStart())
            .orElse(challenger.fitness() > checked.get(checked.size() - 2).fitness());
    return won ? genome(run, challenger) : Genome.START;
  }

  private static Genome genome(Run run, GenomeRow row) {
    Map<String, String> changes = new LinkedHashMap<>(row.values());
    changes.entrySet().removeAll(run.tuning().start().entrySet());
    return new Genome(row.id(), row.parents(), changes);
  }
}
