package robotune.search;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import robotune.space.SearchSpace;

/** The genomes that the search remembers: one for each distinct config, and never very many. */
final class Archive {
  /** The model's cost grows with the cube of this. */
  static final int CAPACITY = 160;

  private final SearchSpace space;
  private final SearchState state;
  private final Map<Map<String, String>, Genome> byChanges = new HashMap<>();

  Archive(SearchSpace space, SearchState state) {
    this.space = space;
    this.state = state;
    if (state.genomes.isEmpty()) {
      state.genomes.add(new Genome(state.nextId++, List.of(), space.startGenes(), Map.of()));
    }
    state.genomes.forEach(genome -> byChanges.put(genome.changes, genome));
  }

  /** Oldest first. */
  List<Genome> all() {
    return state.genomes;
  }

  Genome start() {
    return state.genomes.get(0);
  }

  boolean knows(double[] genes) {
    return byChanges.containsKey(space.changes(genes));
  }

  /** The genome with these genes' config, which is made if there is none. */
  Genome admit(double[] genes, List<Integer> parents) {
    return byChanges.computeIfAbsent(
        space.changes(genes),
        changes -> {
          Genome genome = new Genome(state.nextId++, parents, space.canonical(genes), changes);
          state.genomes.add(genome);
          return genome;
        });
  }

  /** A relative of a genome that is logged but takes no part in the search. */
  Genome variant(Genome of, Map<String, String> changes) {
    return new Genome(state.nextId++, List.of(of.id), of.genes, changes);
  }

  /** The latest generation. */
  List<Genome> population() {
    Set<Integer> ids = Set.copyOf(state.population);
    return state.genomes.stream().filter(each -> ids.contains(each.id) && !each.crashed).toList();
  }

  /** Makes room by forgetting those that fought least and longest ago. */
  void advanceTo(Collection<Genome> population) {
    state.population = population.stream().map(genome -> genome.id).toList();
    List<Genome> others = new ArrayList<>(state.genomes);
    others.removeAll(Set.copyOf(population));
    others.remove(start());
    others.sort(
        Comparator.comparingDouble(
            genome -> (double) genome.rounds / (1 + state.generation - genome.lastFought)));
    int surplus = Math.min(others.size(), Math.max(0, state.genomes.size() - CAPACITY));
    Set<Genome> forgotten = Set.copyOf(others.subList(0, surplus));
    state.genomes.removeAll(forgotten);
    byChanges.values().removeAll(forgotten);
  }
}
