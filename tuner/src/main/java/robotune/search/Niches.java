package robotune.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import robotune.space.SearchSpace;

/** Keeps one mix of strategies from taking every seat before its rivals' numbers are tuned. */
final class Niches {
  private Niches() {}

  /** Reorders a ranking so that, of the first seats, no mix has over half while others wait. */
  static List<Genome> share(SearchSpace space, List<Genome> bestFirst, int seats) {
    Map<List<String>, Integer> taken = new HashMap<>();
    List<Genome> seated = new ArrayList<>();
    List<Genome> waiting = new ArrayList<>();
    for (Genome genome : bestFirst) {
      boolean room =
          seated.size() < seats
              && taken.merge(space.choices(genome.genes), 1, Integer::sum) <= (seats + 1) / 2;
      (room ? seated : waiting).add(genome);
    }
    seated.addAll(waiting);
    return seated;
  }
}
