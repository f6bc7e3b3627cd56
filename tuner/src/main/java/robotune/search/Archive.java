package robotune.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The genomes that the search remembers: one for each distinct config, and never very many.
 * Checkpoints hold it as JSON, so its field names are part of the run folder's format.
 */
final class Archive {
  /** The model's cost grows with the cube of this. */
  static final int CAPACITY = 160;

  /** A genome and what has been told of it. */
  static final class Entry {
    final Genome genome;
    final SortedMap<Integer, Fitness> byLength = new TreeMap<>();
    boolean dropped;
    int timesTold;
    int lastTold;

    Entry(Genome genome) {
      this.genome = genome;
    }
  }

  private final List<Entry> entries = new ArrayList<>(List.of(new Entry(Genome.START)));
  private List<Integer> population = List.of();
  private int generation;
  private int nextId = 1;

  /** Oldest first. */
  List<Entry> entries() {
    return entries;
  }

  /** How many generations have been proposed. */
  int generation() {
    return generation;
  }

  Optional<Entry> find(Map<String, String> changes) {
    return entries.stream().filter(entry -> entry.genome.changes().equals(changes)).findFirst();
  }

  Optional<Entry> find(Genome genome) {
    return entries.stream().filter(entry -> entry.genome.id() == genome.id()).findFirst();
  }

  /** The genome with these changes, which is made if there is none. */
  Genome admit(Map<String, String> changes, List<Integer> parents) {
    return find(changes).orElseGet(() -> entry(newGenome(changes, parents))).genome;
  }

  Genome newGenome(Map<String, String> changes, List<Integer> parents) {
    return new Genome(nextId++, parents, changes);
  }

  /** Takes in a genome that it has forgotten, or that an earlier search made. */
  Entry entry(Genome genome) {
    nextId = Math.max(nextId, genome.id() + 1);
    return find(genome)
        .orElseGet(
            () -> {
              Entry entry = new Entry(genome);
              entry.lastTold = generation;
              entries.add(entry);
              return entry;
            });
  }

  /** The latest generation, in the engine's order and with its repeats. */
  List<Entry> population() {
    Map<Integer, Entry> byId =
        entries.stream().collect(Collectors.toMap(entry -> entry.genome.id(), entry -> entry));
    return population.stream().map(id -> requireNonNull(byId.get(id))).toList();
  }

  /** Makes room by forgetting those that were tried least and longest ago. */
  void advanceTo(int number, List<Genome> genomes) {
    generation = number;
    population = genomes.stream().map(Genome::id).toList();
    Set<Integer> present = Set.copyOf(population);
    entries.removeAll(
        entries.stream()
            .filter(entry -> !entry.genome.isStart() && !present.contains(entry.genome.id()))
            .sorted(
                Comparator.comparingDouble(
                    (Entry entry) -> (double) -entry.timesTold / (1 + number - entry.lastTold)))
            .skip(Math.max(0, CAPACITY - present.size() - 1))
            .collect(Collectors.toSet()));
  }

  void reserveIds(int below) {
    nextId = Math.max(nextId, below);
  }
}
