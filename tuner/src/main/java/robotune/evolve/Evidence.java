package robotune.evolve;

import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import robotune.battle.BattleResult;
import robotune.experiment.Allocation;
import robotune.experiment.Statistics;
import robotune.search.Genome;

/**
 * What a run's battles have shown besides the genomes' scores. Checkpoints hold it as JSON, so its
 * field names are part of the run folder's format.
 */
final class Evidence {
  /**
   * The chance of so many more faults than the start config's, below which the values are to blame.
   */
  private static final double UNLIKELY = 0.01;

  private static final long LEAST_LOOP_LIMIT = 5_000_000;
  private static final int LOOP_ALLOWANCE = 20;

  /** Some battles, and in how many of them the robot threw. */
  private record Battles(int count, int faulty) {
    static final Battles NONE = new Battles(0, 0);

    Battles plus(Battles other) {
      return new Battles(count + other.count, faulty + other.faulty);
    }
  }

  private static final class History {
    final SortedMap<Integer, Battles> byLength = new TreeMap<>();
    long rounds;
    boolean dropped;
  }

  private final SortedMap<Integer, History> genomes = new TreeMap<>();
  private final Allocation allocation = new Allocation();
  private long startsBusiestTurn;
  private boolean faultsSeen;

  Allocation allocation() {
    return allocation;
  }

  void add(Genome genome, BattleResult battle) {
    boolean faulty = battle.own().faults().any();
    history(genome).rounds += battle.rounds();
    history(genome).byLength.merge(battle.rounds(), new Battles(1, faulty ? 1 : 0), Battles::plus);
    faultsSeen |= faulty;
    if (genome.isStart()) {
      startsBusiestTurn = Math.max(startsBusiestTurn, battle.busiestTurn());
    }
  }

  /** Only battles of one length are compared, since a fault may need many rounds to show. */
  boolean crashesMoreThanTheStart(Genome genome, int length) {
    Battles own = history(genome).byLength.getOrDefault(length, Battles.NONE);
    Battles start = history(Genome.START).byLength.getOrDefault(length, Battles.NONE);
    return Statistics.chanceOfExcess(own.faulty, own.count, start.faulty, start.count) < UNLIKELY;
  }

  /** Whether any genome has thrown, so that the start config must fight on for comparison. */
  boolean faultsSeen() {
    return faultsSeen;
  }

  /**
   * A genome whose loops go round far more often than the start config's is taken never to stop.
   */
  long loopLimit(Genome genome) {
    return genome.isStart()
        ? Long.MAX_VALUE
        : Math.max(LEAST_LOOP_LIMIT, LOOP_ALLOWANCE * startsBusiestTurn);
  }

  void drop(Genome genome) {
    history(genome).dropped = true;
  }

  boolean isDropped(Genome genome) {
    return history(genome).dropped;
  }

  long rounds(Genome genome) {
    return history(genome).rounds;
  }

  /** For a genome whose battles were fought before this evidence was kept. */
  void credit(Genome genome, long rounds) {
    history(genome).rounds = rounds;
  }

  void keepOnly(Set<Integer> ids) {
    genomes.keySet().retainAll(ids);
  }

  private History history(Genome genome) {
    return genomes.computeIfAbsent(genome.id(), unused -> new History());
  }
}
