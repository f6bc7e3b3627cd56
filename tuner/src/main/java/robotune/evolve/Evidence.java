package robotune.evolve;

import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import robotune.battle.BattleResult;
import robotune.battle.Scenario;
import robotune.experiment.Sample;
import robotune.experiment.Statistics;
import robotune.search.Genome;

/**
 * What a run's battles have shown of its genomes and opponents. Checkpoints hold it as JSON, so its
 * field names are part of the run folder's format.
 */
final class Evidence {
  /**
   * The chance of so many more faults than the start config's, below which the values are to blame.
   */
  private static final double UNLIKELY = 0.01;

  private static final long LEAST_LOOP_LIMIT = 5_000_000;
  private static final int LOOP_ALLOWANCE = 20;

  /** A genome's battles of one length. */
  private static final class Battles {
    final SortedMap<Integer, Sample> byMatchup = new TreeMap<>();
    int count;
    int faulty;
  }

  private static final class History {
    final SortedMap<Integer, Battles> byLength = new TreeMap<>();
    long rounds;
    int lastFought;
    boolean dropped;
  }

  private final SortedMap<Integer, History> genomes = new TreeMap<>();
  private long startsBusiestTurn;
  private boolean faultsSeen;

  void add(Genome genome, int generation, Scenario scenario, int matchup, BattleResult battle) {
    History history = history(genome);
    history.rounds += battle.rounds();
    history.lastFought = generation;
    Battles battles = battles(genome, battle.rounds());
    battles.count++;
    battles.faulty += battle.own().faults().any() ? 1 : 0;
    faultsSeen |= battle.own().faults().any();
    if (scenario.matchups().get(matchup).counts()) {
      battles.byMatchup.merge(
          matchup,
          Sample.of(scenario.objective().measure().of(battle), battle.rounds()),
          Sample::plus);
    }
    if (genome.isStart()) {
      startsBusiestTurn = Math.max(startsBusiestTurn, battle.busiestTurn());
    }
  }

  /** Only battles of one length are compared, since a fault may need many rounds to show. */
  boolean crashesMoreThanTheStart(Genome genome, int length) {
    Battles own = battles(genome, length);
    Battles start = battles(Genome.START, length);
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

  SortedMap<Integer, Sample> samples(Genome genome, int length) {
    return battles(genome, length).byMatchup;
  }

  /** The samples of the latest battles of this length, or, before there are any, of any length. */
  List<SortedMap<Integer, Sample>> recent(int generation, int length) {
    List<SortedMap<Integer, Sample>> alike = recent(generation, at -> at == length);
    return alike.isEmpty() ? recent(generation, at -> true) : alike;
  }

  void forget(int matchup) {
    genomes
        .values()
        .forEach(
            history ->
                history.byLength.values().forEach(battles -> battles.byMatchup.remove(matchup)));
  }

  void keepOnly(Set<Integer> ids) {
    genomes.keySet().retainAll(ids);
  }

  private List<SortedMap<Integer, Sample>> recent(int generation, IntPredicate length) {
    return genomes.values().stream()
        .filter(history -> !history.dropped && history.lastFought >= generation - 1)
        .flatMap(history -> history.byLength.entrySet().stream())
        .filter(entry -> length.test(entry.getKey()) && !entry.getValue().byMatchup.isEmpty())
        .map(entry -> entry.getValue().byMatchup)
        .toList();
  }

  private Battles battles(Genome genome, int length) {
    return history(genome).byLength.computeIfAbsent(length, unused -> new Battles());
  }

  private History history(Genome genome) {
    return genomes.computeIfAbsent(genome.id(), unused -> new History());
  }
}
